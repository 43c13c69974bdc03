#include "core/series/plot.h"
#include "core/series/thinning.h"
#include "core/session/timeline.h"
#include "tests/support/analysis.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <format>

using namespace culprit;
using namespace culprit::test;

namespace {

series::Timeline timelineOf(std::string log, Coverage coverage = Coverage::everyLine) {
    return readTimeline(*analyzeText(std::move(log)), coverage);
}

/// `form` with each # replaced by 1, 2 and 3 in turn.
std::string thrice(std::string_view form) {
    std::string log;
    for (const char digit : {'1', '2', '3'})
        std::ranges::replace_copy(form, std::back_inserter(log), '#', digit);
    return log;
}

/// The name, unit and last value of each series, and where the first one ends.
std::string outlineOf(const series::Timeline& timeline) {
    std::string text;
    for (const series::Series& one : timeline.series)
        text +=
            std::format("{} {}{}, ", one.measure.name, series::numberText(one.points.back().value), one.measure.unit);
    if (timeline.series.empty())
        return text;
    return text + std::format("at {} {}", nameOf(timeline.series[0].axis), timeline.series[0].points.back().position);
}

} // namespace

TEST_CASE("series are found however a program writes its numbers") {
    const auto [form, expected] = GENERATE(table<std::string, std::string>({
        {"step #0/90 | loss 2.# | grad_norm 0.# | mem 4#.5GiB\n", "loss 2.3, grad_norm 0.3, mem 43.5GiB, at step 30"},
        {"{'loss': 0.#, 'grad_norm': nan, 'learning_rate': #e-05, 'epoch': 0.#}\n",
         "loss 0.3, grad_norm NaN, learning_rate 3e-05, at epoch 0.3"},
        {"{\"step\": #, \"train_loss\": \"0.#\"}\n", "train_loss 0.3, at step 3"},
        {" iteration   #0/   90 | elapsed time per iteration (ms): 2#00.0 | lm loss: 1.#E+01 | loss scale: 8.0 | "
         "number of nan iterations:   0 |\n",
         "lm loss 13, loss scale 8, elapsed time per iteration (ms) 2.3s, at step 30"},
        {"epoch=0/micro_step=#0/global_step=#0, CurrSamplesPerSec=1#.5, MemAllocated=#.5GB\n",
         "MemAllocated 3.5GiB, CurrSamplesPerSec 13.5, at step 30"},
        {"\rEpoch 0:  #0%|##   | #0/100 [00:#0<01:10,  1.00it/s, v_num=7, loss=-0.#]",
         "loss -0.3, it/s 1it/s, at step 30"},
        {"Epoch #/5\n50/50 [======] - 1s 20ms/step - loss: 0.# - val_loss: 1.#\n",
         "loss 0.3, val_loss 1.3, ms/step 0.02s, at step 150"},
        {"09/09 18:05:41 - mmengine - INFO - Epoch(train) [#][7/14]  lr: 1.0e-04  eta: 9:03:18  memory: 21685  loss: "
         "0.#\n",
         "loss 0.3, lr 0.0001, memory 21685, at step 35"},
        {"INFO:root:Epoch[0] Batch [#0]\tSpeed: 8#.5 samples/sec\tcross-entropy=7.#\n",
         "cross-entropy 7.3, Speed 83.5samples/sec, at step 30"},
        {"Avg generation throughput: 1#.0 tokens/s, Running: 1 reqs, GPU KV cache usage: #.5%\n",
         "GPU KV cache usage 3.5%, Avg generation throughput 13tokens/s, at line 3"},
        {"(step, loss) = (#0, 1.#f-1)\n", "loss 0.13, at step 30"},
        {"epoch #/500 over, loss,acc= 1.#,0.#\n", "loss 1.3, acc 0.3, at epoch 3"},
        {"step # train,loss=1.#, 120 ms\n", "loss 1.3, at step 3"},
        {"step # done, loss: 1.#, 0.#\n", "loss 1.3, at step 3"},
        {"Epoch   GPU_mem   box_loss\n  #/100   2.5G   1.#\n", "box_loss 1.3, GPU_mem 2.5GiB, at epoch 3"},
        {"Steps: #%|#  | #/99 [00:0#<01:00, 2.00s/it, data_loading(s)=0.1, loss=0.#]\n",
         "loss 0.3, it/s 0.5it/s, at step 3"},
        {"epoch 1 loss 0.#\nepoch 9 loss 1.#\n", "loss 1.3, at line 6"},
        {"Epoch #: global_step=#0, loss=0.#\nEpoch #: global_step=#5, loss=0.#\n", "loss 0.3, at step 35"},
        {"| train/loss | 0.# |\n", "train/loss 0.3, at line 3"},
        {"iter # loss tensor(0.#, device='cuda:0') tokens/s 12,#00\n", "loss 0.3, tokens/s 12300, at step 3"},
        {"Train: [#/9] loss: 0.#\nTest: [#/5] loss: 1.#\n", "loss 0.3, eval loss 1.3, at step 3"},
        {"    loss = 0.# * error\nlr = 0.001\nloss_weight: #\nTried to allocate # GiB\nAllocated #00 bytes\nLoss N/A: "
         "#it\n",
         ""},
    }));
    CAPTURE(form);
    CHECK(outlineOf(timelineOf(thrice(form))) == expected);
}

TEST_CASE("the main loss comes before a regulariser and before a summary") {
    const auto firstOf = [](const std::string& log) { return timelineOf(log).series.at(0); };
    CHECK(
        firstOf(thrice("step:# - critic/vf_loss:1.# - actor/entropy_loss:0.# - actor/pg_loss:-0.00#\n")).measure.name ==
        "actor/pg_loss");
    CHECK(firstOf(thrice("step # value_loss 0.# loss_value 2.#\n")).measure.name == "loss_value");
    CHECK(firstOf(thrice("step # kl_loss 0.# cross_entropy_loss 2.#\n")).measure.name == "cross_entropy_loss");
    CHECK(firstOf(thrice("Epoch # loss: 9.#\nEpoch # step 0 loss: 1.#\nEpoch # step 50 loss: 2.#\n")).count == 6);
}

TEST_CASE("steps stay in order where a log has two counters, or a run starts again") {
    std::string counters;
    for (int step = 1; step <= 20; ++step)
        counters += std::format("iter {} loss 1.{}\nglobal_step {} loss 2.{}\n", 100 + step, step, 105 + step, step);
    std::string runs;
    for (const int steps : {13, 60}) {
        for (int step = 0; step < steps; ++step)
            runs += std::format("[{}, {}/100] loss 1.{}\n", 1 + step / 10, step % 10 * 10, step);
    }
    for (const std::string& log : {counters, runs}) {
        const series::Timeline timeline = timelineOf(log);
        REQUIRE(timeline.series.size() == 1);
        CHECK(timeline.series[0].axis == (log == counters ? series::Axis::line : series::Axis::step));
        CHECK(std::ranges::is_sorted(timeline.series[0].points, {}, &series::Point::position));
    }
}

TEST_CASE("each rank and attempt has its own series") {
    const std::string work = thrice("[rank0]: step # loss 0.#\n[rank1]: step # loss 1.#\n");
    const series::Timeline timeline =
        timelineOf(work + "saved checkpoint to out/3.pt\nSegmentation fault (core dumped)\n" +
                   "Worker group FAILED. 3/3 attempts left; will restart worker group\n" + work);
    std::string seen;
    for (const series::Series& one : timeline.series)
        seen += std::format("{}:{}={} ", one.attempt, std::to_underlying(one.rank.value()), one.points.back().value);
    CHECK(seen == "0:0=0.3 0:1=1.3 1:0=0.3 1:1=1.3 ");
    using enum series::Mark::Kind;
    for (const auto kind : {checkpoint, restart, failure})
        CHECK(std::ranges::count(timeline.marks, kind, &series::Mark::kind) == 1);
}

TEST_CASE("the time between steps is measured across the end of a month") {
    const series::Timeline timeline = timelineOf("2025-04-30 23:59:30,000 INFO step 10 loss 4.0\n"
                                                 "2025-04-30 23:59:50,000 INFO step 20 loss 3.0\n"
                                                 "2025-05-01 00:00:10,000 INFO step 30 loss 2.0\n"
                                                 "2025-05-01 00:00:30,000 INFO step 40 loss 1.0\n");
    CHECK(outlineOf(timeline) == "loss 1, time between steps 2s, at step 40");
    CHECK(timeline.series[0].points.back().seconds == 60);
}

TEST_CASE("one line of redraws is read whole, however long") {
    std::string log;
    for (int step = 1; step <= 12'000; ++step)
        log += std::format("\r 1%|#   | {0}/99999 [00:01<09:00, loss={0}.5]", step);
    const series::Timeline timeline = timelineOf(log + "\nstep 1 lr 0.1\nstep 2 lr 0.2\nstep 3 lr 0.3\n");
    REQUIRE(timeline.series.size() == 2);
    CHECK(timeline.series[0].count == 12'000);
    CHECK(timeline.series[0].points.back().place.line == LineNumber{1});
    CHECK(timeline.series[1].points.back().place.line == LineNumber{4});
}

TEST_CASE("thinning keeps the ends, a spike, a dip and a NaN") {
    series::Thinner thinner;
    for (int step = 0; step < 100'000; ++step) {
        const double value = step == 31'007 ? 90 : step == 31'008 ? series::unknown : step == 77'001 ? -5 : step % 7;
        thinner.add({.position = static_cast<double>(step), .value = value});
        thinner.limitTo(50);
    }
    const std::vector<series::Point> points = thinner.points();
    CHECK(points.size() <= 103);
    CHECK(std::ranges::is_sorted(points, {}, &series::Point::position));
    for (const double step : {0, 31'007, 31'008, 77'001, 99'999})
        CHECK(std::ranges::contains(points, step, &series::Point::position));
}

TEST_CASE("a scale has round ticks, whatever the values") {
    CHECK(series::Scale{-0.3, 4.2}.ticks(5) == std::vector<double>{0, 1, 2, 3, 4});
    CHECK(series::Scale{0.5, 2000, true}.ticks(5) == std::vector<double>{1, 10, 100, 1000});
    const std::string_view form = GENERATE("step # loss nan\n", "step # loss 0\n", "step # loss #e307\n",
                                           "step # loss 1e-300\nstep # loss 1e300\n", "step # loss 1e999\n");
    const series::Timeline timeline = timelineOf(thrice(form));
    const series::Plot plot = series::plotsOf(std::array{&timeline}).at(0);
    for (const bool logarithmic : {false, true}) {
        const series::Scale scale = verticalScale(plot, horizontalScale(plot), logarithmic);
        CHECK(std::isfinite(scale.shareOf(1)));
        CHECK(scale.ticks(5).size() <= 6);
    }
}
