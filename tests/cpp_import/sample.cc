// An invented pair of ops that uses every kind of clause and table.
#ifndef SAMPLE_H_
#define SAMPLE_H_

constexpr const char kNameBlend[] = "Blend";
constexpr auto kLoopOpName = "Loop";
GVAR_DEF(PrimitivePtr, kPrimLoop, std::make_shared<Primitive>(kLoopOpName));
enum BlendInput : size_t { kBlendX, kBlendWeights, kBlendMode = 3, kBlendWindow };
const std::vector<std::string> blend_modes = {"soft", "hard"};

REG_OP(Mix)
    .INPUT(x, "T")
    .DYNAMIC_INPUT(weights, TensorType({DT_FLOAT16, DT_FLOAT, DT_DOUBLE, DT_BF16}))
    .OPTIONAL_INPUT(bias, TensorType({DT_FLOAT, TensorType::IndexNumberType()}))
    .OUTPUT(y, "T")
    .OUTPUT(count, DT_INT32)
    .REQUIRED_ATTR(mode, String)
    .REQUIRED_ATTR(N, Int)
    .ATTR(ksize, ListInt, {1, 1, 1, 1})
    .ATTR(data_format, String, "NHWC")
    .ATTR(gain, Float, 1.f / 4)
    .DATATYPE(T, TensorType::NumberType())
    .OP_END_FACTORY_REG(Mix)

REG_CUST_OP(Repeat)
    .INPUT(times, TensorType({DT_INT64}))
    .DYNAMIC_OUTPUT(y, TensorType::ALL())
    .GRAPH(body)
    .DYNAMIC_GRAPH(exits)
    .CUST_OP_END_FACTORY_REG(Repeat)

INPUT_MAP(Mix) = {{ops::kBlendX + 1, INPUT_DESC(x)}};
DYN_INPUT_MAP(Mix) = {{kIndex2, DYN_INPUT_DESC(weights)}};
INPUT_ATTR_MAP(Mix) = {
  {kBlendMode, ATTR_DESC(mode, AnyTraits<GEEnumToStr>(), blend_modes)},
  {kBlendWindow, ATTR_DESC(ksize, AnyTraits<std::vector<int64_t>>(), 4L, 1L)}};
ATTR_MAP(Mix) = {{"format", ATTR_DESC(data_format, AnyTraits<std::string>())},
                 {"sizes", ATTR_DESC(N, AnyTraits<std::vector<int64_t>>(), 0)},
                 {"scale", ATTR_DESC_REF(gain, AnyTraits<float>())}};
ATTR_INPUT_MAP(Mix) = {{"offset", "bias"}};
OUTPUT_MAP(Mix) = {{0, OUTPUT_DESC(y)}};
REG_ADPT_DESC(Blend, kNameBlend, ADPT_DESC(Mix))
REG_ADPT_DESC(BlendV2, "BlendV2", ADPT_DESC(Mix))

CUST_INPUT_MAP(Repeat) = {{1, INPUT_DESC(times)}};
CUST_ATTR_MAP(Repeat) = EMPTY_ATTR_MAP;
CUST_DYN_OUTPUT_MAP(Repeat) = {{0, DYN_OUTPUT_DESC(y)}};
SUBGRAPH_MAP(CustRepeat) = {{1, SUBGRAPH_DESC(body)}};
DYN_SUBGRAPH_MAP(CustRepeat) = {{0, DYN_SUBGRAPH_DESC(exits)}};
#ifndef NO_LOOPS
REG_ADPT_DESC(Loop, prim::kPrimLoop->name(), CUST_ADPT_DESC(Repeat))
#endif

#endif  // SAMPLE_H_
