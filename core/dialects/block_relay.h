#pragma once

#include "core/base/relay.h"
#include "core/dialects/parser.h"

namespace culprit::dialects {

/// Carries blocks to a sink that works on another thread.
class BlockRelay final : public BlockSink {
public:
    BlockRelay(BlockSink& sink, bool threaded)
        : m_sink(sink), m_relay([this](Batch& batch) { deliver(batch); }, threaded) {}

    /// The block gets the content of a used one, so its memory is freed by the thread that allocated it.
    void onBlock(Block& block) override {
        Batch& batch = m_relay.current();
        batch.blocks.resize(blocksPerBatch);
        std::swap(batch.blocks[batch.used], block);
        if (++batch.used == blocksPerBatch)
            m_relay.pass();
    }
    std::optional<Fate> recognise(const Line& line) const override { return m_sink.recognise(line); }

    /// Returns once the sink has seen every block.
    void drain() { m_relay.drain(); }

private:
    static constexpr std::size_t blocksPerBatch = 256;

    struct alignas(cacheLine) Batch {
        std::vector<Block> blocks;
        std::size_t used = 0;
    };

    void deliver(Batch& batch) {
        for (Block& block : std::span(batch.blocks).first(std::exchange(batch.used, 0)))
            m_sink.onBlock(block);
    }

    BlockSink& m_sink;
    Relay<Batch> m_relay;
};

} // namespace culprit::dialects
