#include "probes/protocol/vocabulary.h"
#include "probes/worker/ballast.h"
#include "probes/worker/nvidia.h"
#include "probes/worker/probes/probes.h"
#include "probes/worker/text.h"

#ifdef CULPRIT_WITH_CUDNN
#include "probes/worker/probes/cudnn_api.h"

#include <algorithm>
#include <cstring>
#include <format>

namespace culprit::probe {
namespace {

using Numbers = std::vector<int>;

constexpr int mostAlgorithms = 16;
constexpr std::size_t smallWorkspace = 64 * mebibyte;
/// cuDNN 7 has no name for it.
constexpr auto bfloat16 = static_cast<cudnnDataType_t>(9);

cudnnDataType_t typeNamed(std::string_view name) {
    return name == "half"     ? CUDNN_DATA_HALF
           : name == "double" ? CUDNN_DATA_DOUBLE
           : name == "float"  ? CUDNN_DATA_FLOAT
                              : bfloat16;
}

/// The choices of these inputs are listed in the order of cuDNN's numbers.
template <typename Enum>
Enum choiceOf(const Trial& trial, std::string_view name) {
    const auto choices = itemsOf(inputNamed(trial.invocation.probe, name)->choices);
    return static_cast<Enum>(std::ranges::find(choices, trial.input(name)) - choices.begin());
}
static_assert(CUDNN_TENSOR_NHWC == 1 && CUDNN_CROSS_CORRELATION == 1 && CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION == 2);

double elementsOf(const Numbers& sizes) {
    double elements = 1;
    for (const int size : sizes)
        elements *= size;
    return elements;
}

/// The descriptors of one convolution. Setting them needs no device, and cuDNN checks them as it would in the job.
class Convolution {
public:
    Convolution(const Trial& trial, const Library& cudnn) : m_trial(trial), m_cudnn(cudnn) {}

    bool describe() {
        const Numbers input = m_trial.numbers("input");
        const Numbers filter = m_trial.numbers("filter");
        const Numbers pad = m_trial.numbers("pad");
        const Numbers stride = m_trial.numbers("stride");
        const Numbers dilation = m_trial.numbers("dilation");
        const int rank = static_cast<int>(input.size());
        if (rank < 4 || rank > 5 || filter.size() != input.size() || pad.size() + 2 != input.size() ||
            stride.size() != pad.size() || dilation.size() != pad.size())
            return refuse("input and filter take 4 or 5 numbers, and pad, stride and dilation two fewer");

        Numbers output(input.size());
        const bool described =
            describeTensor(m_input, input) &&
            m_cudnn.call(CULPRIT_FUNCTION(cudnnCreateFilterDescriptor), {&m_filter}) &&
            m_cudnn.call(CULPRIT_FUNCTION(cudnnSetFilterNdDescriptor),
                         {m_filter, m_type, m_layout, rank, filter.data()}) &&
            m_cudnn.call(CULPRIT_FUNCTION(cudnnCreateConvolutionDescriptor), {&m_convolution}) &&
            m_cudnn.call(CULPRIT_FUNCTION(cudnnSetConvolutionNdDescriptor),
                         {m_convolution, rank - 2, pad.data(), stride.data(), dilation.data(),
                          choiceOf<cudnnConvolutionMode_t>(m_trial, "mode"),
                          m_type == CUDNN_DATA_DOUBLE ? m_type : typeNamed(m_trial.input("compute"))}) &&
            m_cudnn.call(CULPRIT_FUNCTION(cudnnSetConvolutionGroupCount),
                         {m_convolution, m_trial.numbers("groups").front()}) &&
            m_cudnn.call(CULPRIT_FUNCTION(cudnnSetConvolutionMathType),
                         {m_convolution, choiceOf<cudnnMathType_t>(m_trial, "math")}) &&
            m_cudnn.call(CULPRIT_FUNCTION(cudnnGetConvolutionNdForwardOutputDim),
                         {m_convolution, m_input, m_filter, rank, output.data()}) &&
            describeTensor(m_output, output);
        const auto bytesOf = [size = m_type == CUDNN_DATA_DOUBLE  ? 8
                                     : m_type == CUDNN_DATA_FLOAT ? 4
                                                                  : 2](const Numbers& sizes) {
            return (static_cast<std::size_t>(std::clamp(elementsOf(sizes) * size, 0.0, 0x1p58)) + 255) / 256 * 256;
        };
        m_filterStart = bytesOf(input);
        m_outputStart = m_filterStart + bytesOf(filter);
        m_bytes = m_outputStart + bytesOf(output);
        return described;
    }

    /// Of the three arrays.
    std::size_t bytes() const { return m_bytes; }

    /// Within `memory`, which holds the arrays and then the small workspace. Without it, the search allocates the
    /// arrays and as much workspace as it can get.
    bool search(const Library& cudnn, cudnnHandle_t handle, std::optional<CUdeviceptr> memory = {}) const {
        const auto at = [&](std::size_t offset) { return memory ? pointerTo(*memory + offset) : nullptr; };
        const std::pair input(m_input, at(0));
        const std::pair filter(m_filter, at(m_filterStart));
        const std::pair output(m_output, at(m_outputStart));
        const auto with = [&]<typename Entry>(Entry, auto greedy, auto modest, auto a, auto b, auto result) {
            return searchWith<Entry>(
                cudnn, memory ? modest.name : greedy.name, memory.has_value(), [&](int* count, Entry* entries) {
                    return memory ? cudnn.invoke(modest, {handle, a.first, a.second, b.first, b.second, m_convolution,
                                                          result.first, result.second, mostAlgorithms, count, entries,
                                                          at(m_bytes), smallWorkspace})
                                  : cudnn.invoke(greedy, {handle, a.first, b.first, m_convolution, result.first,
                                                          mostAlgorithms, count, entries});
                });
        };
        const std::string pass = m_trial.input("pass");
        if (pass == "backward-data")
            return with(cudnnConvolutionBwdDataAlgoPerf_t{},
                        CULPRIT_FUNCTION(cudnnFindConvolutionBackwardDataAlgorithm),
                        CULPRIT_FUNCTION(cudnnFindConvolutionBackwardDataAlgorithmEx), filter, output, input);
        if (pass == "backward-filter")
            return with(cudnnConvolutionBwdFilterAlgoPerf_t{},
                        CULPRIT_FUNCTION(cudnnFindConvolutionBackwardFilterAlgorithm),
                        CULPRIT_FUNCTION(cudnnFindConvolutionBackwardFilterAlgorithmEx), input, output, filter);
        return with(cudnnConvolutionFwdAlgoPerf_t{}, CULPRIT_FUNCTION(cudnnFindConvolutionForwardAlgorithm),
                    CULPRIT_FUNCTION(cudnnFindConvolutionForwardAlgorithmEx), input, filter, output);
    }

private:
    bool refuse(std::string why) const {
        m_trial.channel.report(steps::inputs, {}, Step::State::unavailable, std::move(why));
        return false;
    }

    bool describeTensor(cudnnTensorDescriptor_t& tensor, const Numbers& sizes) const {
        return m_cudnn.call(CULPRIT_FUNCTION(cudnnCreateTensorDescriptor), {&tensor}) &&
               m_cudnn.call(CULPRIT_FUNCTION(cudnnSetTensorNdDescriptorEx),
                            {tensor, m_layout, m_type, static_cast<int>(sizes.size()), sizes.data()});
    }

    /// The call succeeds even if no algorithm did. Then the step takes the status that says most, unless
    /// the workspace was `limited` and may be all that they lacked.
    template <typename Entry>
    static bool searchWith(const Library& cudnn, const char* name, bool limited,
                           const std::function<int(int*, Entry*)>& call) {
        static_assert(sizeof(Entry) == 48, "its layout is the same in cuDNN 7, 8 and 9");
        std::array<Entry, mostAlgorithms> entries{};
        int working = 0;
        int starved = 0;
        std::string others;
        int count = 0;
        const auto search = [&] {
            if (const int code = call(&count, entries.data()))
                return code;
            int worst = 0;
            for (const Entry& entry : std::span(entries).first(std::clamp(count, 0, mostAlgorithms))) {
                int code = 0; // the header's enumeration is that of another version
                std::memcpy(&code, &entry.status, sizeof code);
                const std::string status = code == 0 ? "" : cudnn.statusOf(code).name;
                working += code == 0 ? 1 : 0;
                starved += status.contains("ALLOC") ? 1 : 0;
                if (code != 0 && !status.contains("ALLOC") && !status.contains("NOT_SUPPORTED"))
                    others += ", one failed with " + status;
                if (status.contains("ALLOC")
                        ? !limited
                        : worst == 0 || ((limited || starved == 0) && !status.contains("NOT_SUPPORTED")))
                    worst = code;
            }
            return working > 0 || (limited && others.empty()) ? 0 : worst;
        };
        const auto finding = [&] {
            return std::format("{} of {} algorithms work, {} lacked memory{}", working, count, starved, others);
        };
        return cudnn.attempt(name, search, finding) && working > 0;
    }

    const Trial& m_trial;
    Library m_cudnn;
    cudnnDataType_t m_type = typeNamed(m_trial.input("type"));
    cudnnTensorFormat_t m_layout = choiceOf<cudnnTensorFormat_t>(m_trial, "layout");
    cudnnTensorDescriptor_t m_input = nullptr;
    cudnnTensorDescriptor_t m_output = nullptr;
    cudnnFilterDescriptor_t m_filter = nullptr;
    cudnnConvolutionDescriptor_t m_convolution = nullptr;
    std::size_t m_filterStart = 0;
    std::size_t m_outputStart = 0;
    std::size_t m_bytes = 0;
};

} // namespace

void convolutionProbe(Trial& trial) {
    const auto library = loadCudnn(trial, 7);
    std::optional<Convolution> convolution;
    if (library && !convolution.emplace(trial, *library).describe())
        return;
    auto bench = Bench::setUp(trial);
    if (!library || !bench)
        return;
    const Library cudnn = library->on(bench->gpu.ordinal);
    const auto handle = createCudnnHandle(cudnn);
    if (!handle || !bench->gpu.measureMemory())
        return;
    std::optional<CUdeviceptr> memory;
    if (!bench->permitsTakingAll()) {
        const std::size_t bytes = convolution->bytes() + smallWorkspace;
        memory = bench->permitsTaking(bytes) ? bench->gpu.allocate(bytes) : std::nullopt;
        if (!memory)
            return;
    }
    const auto search = [&] { return convolution->search(cudnn, *handle, memory) && bench->gpu.synchronize(); };
    trial.channel.setSetting(sizeText(bench->gpu.free));
    if (!search() || memory)
        return;
    std::vector<std::size_t> headrooms{0};
    const std::size_t arrays = std::clamp(convolution->bytes(), 4 * mebibyte, bench->gpu.total + 4 * mebibyte);
    for (std::size_t headroom = 16 * arrays; headroom >= arrays / 8; headroom /= 2)
        headrooms.push_back(headroom);
    sweepHeadroom(trial, *bench, headrooms, search);
}

} // namespace culprit::probe
#else
void culprit::probe::convolutionProbe(Trial& trial) {
    reportBuiltWithout(trial, "libcudnn");
}
#endif
