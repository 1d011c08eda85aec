// An op of our own invention, laid out as msopgen's projects are.
#include "scaled_pick_tiling.h"
#include "register/op_def_registry.h"

namespace optiling {
BEGIN_TILING_DATA_DEF(PickTiling)
static ge::graphStatus TilingFunc(gert::TilingContext *context)
{
    for (int i = 0; i < context->GetInputShape(0)->GetStorageShape().GetDimNum(); i++) {
        if (i > 4) { return ge::GRAPH_FAILED; }
    }
    return ge::GRAPH_SUCCESS;
}
}

namespace ops {
#define ND3 {ge::FORMAT_ND, ge::FORMAT_ND, ge::FORMAT_ND}
static const std::vector<ge::DataType> kValues = {ge::DT_FLOAT16, ge::DT_FLOAT, ge::DT_BF16};
constexpr float kScale = 1.0f / 4;

class ScaledPick : public OpDef {
public:
    explicit ScaledPick(const char *name) : OpDef(name)
    {
        this->Input("x").ParamType(REQUIRED).DataType(kValues).Format(ND3);
        this->Input("index")
            .ParamType(REQUIRED)
            .DataType({ge::DT_INT32, ge::DT_INT32, ge::DT_INT64})
            .Format(ND3)
            .ValueDepend(OPTIONAL);
        this->Input("bias").ParamType(OPTIONAL).DataType(kValues).Format(ND3);
        this->Output("y").ParamType(REQUIRED).DataType(kValues).Format(ND3);
        this->Attr("axis").Int();
        this->Attr("scale").AttrType(OPTIONAL).Float(kScale);
        this->Attr("mode").AttrType(OPTIONAL).String("clip");
        this->SetInferShape(ge::InferShape);
        this->AICore().SetTiling(optiling::TilingFunc).AddConfig("ascend910b");

        OpAICoreConfig small;
        small.DynamicShapeSupportFlag(true);
        for (const char *port : {"x", "bias"}) {
            small.Input(port).DataType({ge::DT_FLOAT16});
        }
        small.Input("index").DataType({ge::DT_INT32});
        small.Output("y").DataType({ge::DT_FLOAT16});
        this->AICore().AddConfig("ascend310p", small);
    }
};
OP_ADD(ScaledPick);
}
