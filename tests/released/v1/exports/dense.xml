<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="images" type="Parameter" version="opset1">
			<data shape="?,64,96,3" element_type="u8" />
			<output>
				<port id="0" precision="U8" names="images">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="/members.0/Constant_30_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/members.0/Constant_30_output_0" />
			</output>
		</layer>
		<layer id="2" name="Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="8" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>96</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8" names="/Transpose_output_0">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_output_0">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="3, 1, 1" offset="40" size="12" />
			<output>
				<port id="0" precision="FP32" names="/Constant_output_0">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_output_0">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="3, 1, 1" offset="52" size="12" />
			<output>
				<port id="0" precision="FP32" names="/Constant_1_output_0">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Div_output_0">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="members.0.backbone.stem.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 3, 4, 4" offset="64" size="1536" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stem.0.weight">
					<dim>8</dim>
					<dim>3</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="/members.0/backbone/stem/stem.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="4, 4" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>3</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="members.0.backbone.stem.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="1600" size="32" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stem.0.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="Constant_14" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="ShapeOf_20" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="ShapeOf_12" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="ShapeOf_13" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="Constant_15" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="Subtract_16" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="Broadcast_17" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="Concat_21" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="Reshape_22" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="/members.0/backbone/stem/stem.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stem/stem.0/Conv_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="/members.0/backbone/stem/stem.1/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/backbone/stem/stem.1/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="/members.0/backbone/stem/stem.1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stem/stem.1/Mul_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="members.0.backbone.stages.0.0.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 8, 3, 3" offset="1648" size="4608" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.0.0.0.weight">
					<dim>16</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="/members.0/backbone/stages.0/stages.0.0/stages.0.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="members.0.backbone.stages.0.0.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="6256" size="64" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.0.0.0.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="Constant_31" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="ShapeOf_37" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="ShapeOf_29" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="ShapeOf_30" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="Constant_32" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="Subtract_33" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="Broadcast_34" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="Concat_38" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="Reshape_39" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="/members.0/backbone/stages.0/stages.0.0/stages.0.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.0/stages.0.0/stages.0.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="/members.0/backbone/stages.0/stages.0.0/stages.0.0.1/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/backbone/stages.0/stages.0.0/stages.0.0.1/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="/members.0/backbone/stages.0/stages.0.0/stages.0.0.1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.0/stages.0.0/stages.0.0.1/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="members.0.backbone.stages.0.1.0.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 16, 3, 3" offset="6320" size="9216" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.0.1.0.0.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="/members.0/backbone/stages.0/stages.0.1/stages.0.1.0/stages.0.1.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="members.0.backbone.stages.0.1.0.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="15536" size="64" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.0.1.0.0.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="Constant_48" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="ShapeOf_54" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="ShapeOf_46" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="ShapeOf_47" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="Constant_49" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="Subtract_50" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="Broadcast_51" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="Concat_55" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="Reshape_56" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="/members.0/backbone/stages.0/stages.0.1/stages.0.1.0/stages.0.1.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.0/stages.0.1/stages.0.1.0/stages.0.1.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="/members.0/backbone/stages.0/stages.0.1/stages.0.1.0/stages.0.1.0.1/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/backbone/stages.0/stages.0.1/stages.0.1.0/stages.0.1.0.1/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="/members.0/backbone/stages.0/stages.0.1/stages.0.1.0/stages.0.1.0.1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.0/stages.0.1/stages.0.1.0/stages.0.1.0.1/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="members.0.backbone.stages.0.1.1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 16, 3, 3" offset="15600" size="9216" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.0.1.1.0.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="/members.0/backbone/stages.0/stages.0.1/stages.0.1.1/stages.0.1.1.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="members.0.backbone.stages.0.1.1.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="24816" size="64" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.0.1.1.0.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="Constant_65" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="ShapeOf_71" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="ShapeOf_63" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="ShapeOf_64" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="Constant_66" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="Subtract_67" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="Broadcast_68" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="Concat_72" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="Reshape_73" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="/members.0/backbone/stages.0/stages.0.1/stages.0.1.1/stages.0.1.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.0/stages.0.1/stages.0.1.1/stages.0.1.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="/members.0/backbone/stages.0/stages.0.1/stages.0.1.1/stages.0.1.1.1/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/backbone/stages.0/stages.0.1/stages.0.1.1/stages.0.1.1.1/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="/members.0/backbone/stages.0/stages.0.1/stages.0.1.1/stages.0.1.1.1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.0/stages.0.1/stages.0.1.1/stages.0.1.1.1/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="/members.0/backbone/stages.0/stages.0.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.0/stages.0.1/Add_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="members.0.neck.lateral_convs.0.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 16, 1, 1" offset="24880" size="1024" />
			<output>
				<port id="0" precision="FP32" names="members.0.neck.lateral_convs.0.conv.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="/members.0/neck/lateral_convs.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="members.0.neck.lateral_convs.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="25904" size="64" />
			<output>
				<port id="0" precision="FP32" names="members.0.neck.lateral_convs.0.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="Constant_910" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="ShapeOf_916" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="ShapeOf_908" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="ShapeOf_909" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="Constant_911" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="Subtract_912" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="Broadcast_913" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="Concat_917" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="Reshape_918" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="/members.0/neck/lateral_convs.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/neck/lateral_convs.0/conv/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="/members.0/neck/lateral_convs.0/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/neck/lateral_convs.0/activate/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="/members.0/neck/lateral_convs.0/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/neck/lateral_convs.0/activate/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="members.0.backbone.stages.1.0.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 16, 3, 3" offset="25968" size="9216" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.1.0.0.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="/members.0/backbone/stages.1/stages.1.0/stages.1.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="members.0.backbone.stages.1.0.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="35184" size="64" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.1.0.0.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="Constant_83" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="ShapeOf_89" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="ShapeOf_81" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="ShapeOf_82" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="Constant_84" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="Subtract_85" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="Broadcast_86" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="Concat_90" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="Reshape_91" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="/members.0/backbone/stages.1/stages.1.0/stages.1.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.1/stages.1.0/stages.1.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="/members.0/backbone/stages.1/stages.1.0/stages.1.0.1/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/backbone/stages.1/stages.1.0/stages.1.0.1/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="/members.0/backbone/stages.1/stages.1.0/stages.1.0.1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.1/stages.1.0/stages.1.0.1/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="members.0.backbone.stages.1.1.0.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 16, 3, 3" offset="35248" size="9216" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.1.1.0.0.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="/members.0/backbone/stages.1/stages.1.1/stages.1.1.0/stages.1.1.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="members.0.backbone.stages.1.1.0.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="44464" size="64" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.1.1.0.0.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="Constant_100" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="ShapeOf_106" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="ShapeOf_98" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="ShapeOf_99" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="Constant_101" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="Subtract_102" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="Broadcast_103" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="Concat_107" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="Reshape_108" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="/members.0/backbone/stages.1/stages.1.1/stages.1.1.0/stages.1.1.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.1/stages.1.1/stages.1.1.0/stages.1.1.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="/members.0/backbone/stages.1/stages.1.1/stages.1.1.0/stages.1.1.0.1/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/backbone/stages.1/stages.1.1/stages.1.1.0/stages.1.1.0.1/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="/members.0/backbone/stages.1/stages.1.1/stages.1.1.0/stages.1.1.0.1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.1/stages.1.1/stages.1.1.0/stages.1.1.0.1/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="members.0.backbone.stages.1.1.1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 16, 3, 3" offset="44528" size="9216" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.1.1.1.0.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="/members.0/backbone/stages.1/stages.1.1/stages.1.1.1/stages.1.1.1.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="members.0.backbone.stages.1.1.1.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="53744" size="64" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.1.1.1.0.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="Constant_117" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="ShapeOf_123" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="ShapeOf_115" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="ShapeOf_116" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="Constant_118" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="Subtract_119" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="Broadcast_120" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="Concat_124" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="Reshape_125" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="/members.0/backbone/stages.1/stages.1.1/stages.1.1.1/stages.1.1.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.1/stages.1.1/stages.1.1.1/stages.1.1.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="/members.0/backbone/stages.1/stages.1.1/stages.1.1.1/stages.1.1.1.1/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/backbone/stages.1/stages.1.1/stages.1.1.1/stages.1.1.1.1/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="/members.0/backbone/stages.1/stages.1.1/stages.1.1.1/stages.1.1.1.1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.1/stages.1.1/stages.1.1.1/stages.1.1.1.1/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="/members.0/backbone/stages.1/stages.1.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.1/stages.1.1/Add_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="members.0.neck.lateral_convs.1.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 16, 1, 1" offset="53808" size="1024" />
			<output>
				<port id="0" precision="FP32" names="members.0.neck.lateral_convs.1.conv.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="/members.0/neck/lateral_convs.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="members.0.neck.lateral_convs.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="54832" size="64" />
			<output>
				<port id="0" precision="FP32" names="members.0.neck.lateral_convs.1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="Constant_843" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="ShapeOf_849" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="ShapeOf_841" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="ShapeOf_842" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="Constant_844" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="Subtract_845" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="Broadcast_846" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="Concat_850" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="Reshape_851" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="/members.0/neck/lateral_convs.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/neck/lateral_convs.1/conv/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="/members.0/neck/lateral_convs.1/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/neck/lateral_convs.1/activate/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="/members.0/neck/lateral_convs.1/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/neck/lateral_convs.1/activate/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="members.0.backbone.stages.2.0.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 16, 3, 3" offset="54896" size="9216" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.2.0.0.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="/members.0/backbone/stages.2/stages.2.0/stages.2.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="members.0.backbone.stages.2.0.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="64112" size="64" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.2.0.0.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="Constant_135" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="ShapeOf_141" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="ShapeOf_133" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="ShapeOf_134" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="Constant_136" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="Subtract_137" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="Broadcast_138" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="Concat_142" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="Reshape_143" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="/members.0/backbone/stages.2/stages.2.0/stages.2.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.0/stages.2.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="/members.0/backbone/stages.2/stages.2.0/stages.2.0.1/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/backbone/stages.2/stages.2.0/stages.2.0.1/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="/members.0/backbone/stages.2/stages.2.0/stages.2.0.1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.0/stages.2.0.1/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="members.0.backbone.stages.2.1.split.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 16, 1, 1" offset="64176" size="1024" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.2.1.split.0.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="/members.0/backbone/stages.2/stages.2.1/split/split.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="members.0.backbone.stages.2.1.split.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="65200" size="64" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.2.1.split.0.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="Constant_152" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="ShapeOf_158" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="ShapeOf_150" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="ShapeOf_151" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="Constant_153" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="Subtract_154" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="Broadcast_155" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="Concat_159" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="Reshape_160" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="/members.0/backbone/stages.2/stages.2.1/split/split.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/split/split.0/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="/members.0/backbone/stages.2/stages.2.1/split/split.1/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/split/split.1/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="/members.0/backbone/stages.2/stages.2.1/split/split.1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/split/split.1/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="/members.0/Constant_110_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/members.0/Constant_110_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="/members.0/backbone/stages.2/stages.2.1/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/Shape_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="/members.0/Constant_131_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64" names="/members.0/Constant_131_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="Constant_166" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="180" name="/members.0/backbone/stages.2/stages.2.1/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/Gather_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="/members.0/backbone/stages.2/stages.2.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/Add_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="/members.0/Constant_137_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64" names="/members.0/Constant_137_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="/members.0/backbone/stages.2/stages.2.1/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/Div_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="Constant_761" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="ShapeOf_762" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="Broadcast_763" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="/members.0/backbone/stages.2/stages.2.1/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/Slice_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="/members.0/backbone/stages.2/stages.2.1/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/Mul_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="Constant_172" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="ShapeOf_173" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="Broadcast_174" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="/members.0/backbone/stages.2/stages.2.1/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/Slice_1_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="/members.0/backbone/stages.2/stages.2.1/units.0/Shape_4" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/Shape_4_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="Constant_274" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="ShapeOf_275" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="Broadcast_276" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="/members.0/backbone/stages.2/stages.2.1/units.0/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/Slice_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="/members.0/Constant_135_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="65264" size="8" />
			<output>
				<port id="0" precision="I64" names="/members.0/Constant_135_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="/members.0/backbone/stages.2/stages.2.1/units.0/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/Concat_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="/members.0/backbone/stages.2/stages.2.1/units.0/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/Reshape_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="Constant_284" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="65272" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="/members.0/backbone/stages.2/stages.2.1/units.0/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/Transpose_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="members.0.backbone.stages.2.1.units.0.sublayers.0.1.ssm.dt_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="65296" size="16" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.2.1.units.0.sublayers.0.1.ssm.dt_proj.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="Constant_290" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="65264" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="205" name="Constant_289" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="206" name="Constant_288" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="207" name="Range_291" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="MVN_292" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="members.0.backbone.stages.2.1.units.0.sublayers.0.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="65312" size="32" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.2.1.units.0.sublayers.0.0.weight">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="Multiply_300" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="members.0.backbone.stages.2.1.units.0.sublayers.0.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="65344" size="32" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.2.1.units.0.sublayers.0.0.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.0/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.0/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="onnx::MatMul_1226" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8" offset="65376" size="256" />
			<output>
				<port id="0" precision="FP32" names="onnx::MatMul_1226">
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/project_in/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/project_in/MatMul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="Constant_304" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="65272" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Transpose_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="members.0.backbone.stages.2.1.units.0.sublayers.0.1.depthwise.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 1, 3" offset="65632" size="96" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.2.1.units.0.sublayers.0.1.depthwise.weight">
					<dim>8</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="Constant_310" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="65728" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="ShapeOf_311" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="Constant_308" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="221" name="Constant_309" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="65736" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="VariadicSplit_312" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="Divide_313" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="Concat_314" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="Reshape_315" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/depthwise/Conv" type="GroupConvolution" version="opset1">
			<data strides="1" pads_begin="1" pads_end="1" dilations="1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/depthwise/Conv_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="Constant_355" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="65272" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Mul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Shape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="Constant_360" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="233" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Gather_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Add_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Div_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="Constant_364" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="ShapeOf_365" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="Broadcast_366" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Slice_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="onnx::MatMul_1227" type="Const" version="opset1">
			<data element_type="f32" shape="4, 17" offset="65752" size="272" />
			<output>
				<port id="0" precision="FP32" names="onnx::MatMul_1227">
					<dim>4</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/x_proj/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/x_proj/MatMul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="Constant_414" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="65264" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="243" name="onnx::Split_153" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="66024" size="24" />
			<output>
				<port id="0" precision="I64" names="onnx::Split_153">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Split_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Split_output_1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Split_output_2">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="onnx::MatMul_1228" type="Const" version="opset1">
			<data element_type="f32" shape="1, 4" offset="66048" size="16" />
			<output>
				<port id="0" precision="FP32" names="onnx::MatMul_1228">
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/dt_proj/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/dt_proj/MatMul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/dt_proj/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/dt_proj/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Softplus" type="SoftPlus" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Softplus_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="66064" size="8" />
			<output>
				<port id="0" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Constant_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Unsqueeze_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Neg_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="4, 8" offset="66072" size="128" />
			<output>
				<port id="0" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Neg_output_0">
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Exp_1" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Exp_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Constant_37_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="66200" size="8" />
			<output>
				<port id="0" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Constant_37_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="Constant_435" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="66208" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="Constant_436" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="66240" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="Constant_434" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="66272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="261" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Pad" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64">
					<dim>4</dim>
				</port>
				<port id="3" precision="FP32" />
			</input>
			<output>
				<port id="4" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Pad_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_6" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_6_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_7" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_7_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_5" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_10" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_10_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_11" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_11_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_7" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_7_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Constant_67_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="66272" size="4" />
			<output>
				<port id="0" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Constant_67_output_0" />
			</output>
		</layer>
		<layer id="269" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_9" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_9_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Unsqueeze_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Unsqueeze_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_4" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="Constant_458" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="66208" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="Constant_459" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="66240" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="Constant_457" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="66272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="281" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Pad_1" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64">
					<dim>4</dim>
				</port>
				<port id="3" precision="FP32" />
			</input>
			<output>
				<port id="4" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Pad_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_8" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_8_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_6" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_6_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_9" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_9_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Add_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_12" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_12_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_8" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_8_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_13" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_13_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Add_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Add_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_14" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_14_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="Constant_477" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="66240" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="Constant_478" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="66208" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="Constant_476" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="66272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="295" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Pad_2" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64">
					<dim>4</dim>
				</port>
				<port id="3" precision="FP32" />
			</input>
			<output>
				<port id="4" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Pad_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_10" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_10_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Add_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Unsqueeze_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Unsqueeze_4" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Unsqueeze_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Concat_3" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Concat_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Shape_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="Constant_494" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="ShapeOf_495" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="Broadcast_496" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_16" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_16_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Constant_87_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="66280" size="8" />
			<output>
				<port id="0" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Constant_87_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="Constant_487" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="ShapeOf_488" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="Broadcast_489" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_17" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_17_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Concat_4" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Concat_4_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Reshape_6_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_18" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_18_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_19" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_19_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="Constant_509" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="66240" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="Constant_510" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="66208" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="Constant_508" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="66272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="318" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Pad_3" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64">
					<dim>4</dim>
				</port>
				<port id="3" precision="FP32" />
			</input>
			<output>
				<port id="4" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Pad_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_11" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_11_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Add_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Add_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Unsqueeze_5" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Unsqueeze_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Unsqueeze_6" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Unsqueeze_6_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Concat_6" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Concat_6_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Shape_1_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="Constant_525" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="ShapeOf_526" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="Broadcast_527" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_21" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_21_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="Constant_518" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="ShapeOf_519" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="Broadcast_520" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_22" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_22_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Concat_7" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Concat_7_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Reshape_9" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Reshape_9_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_23" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_23_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_24" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_24_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="Constant_540" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="66240" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="Constant_541" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="66208" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="Constant_539" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="66272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="340" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Pad_4" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64">
					<dim>4</dim>
				</port>
				<port id="3" precision="FP32" />
			</input>
			<output>
				<port id="4" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Pad_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_12" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_12_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Add_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Add_6_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Unsqueeze_7" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Unsqueeze_7_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Unsqueeze_8" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Unsqueeze_8_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Concat_9" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Concat_9_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Shape_2_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="Constant_556" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="ShapeOf_557" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="Broadcast_558" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_26" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_26_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="Constant_549" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="ShapeOf_550" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="Broadcast_551" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_27" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_27_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Concat_10" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Concat_10_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Reshape_12" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Reshape_12_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Constant_141_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="66288" size="8" />
			<output>
				<port id="0" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Constant_141_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_28" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Slice_28_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Unsqueeze_9" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Unsqueeze_9_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_13" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_13_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/ReduceSum" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/ReduceSum_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="members.0.backbone.stages.2.1.units.0.sublayers.0.1.ssm.D" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="66296" size="16" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.2.1.units.0.sublayers.0.1.ssm.D">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_14" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Mul_14_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Add_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/ssm/Add_7_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Mul_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="Constant_571" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="ShapeOf_572" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="Broadcast_573" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Slice_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/Concat_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="onnx::MatMul_1327" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8" offset="66312" size="256" />
			<output>
				<port id="0" precision="FP32" names="onnx::MatMul_1327">
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/project_out/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.0/sublayers.0.1/project_out/MatMul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="/members.0/backbone/stages.2/stages.2.1/units.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="members.0.backbone.stages.2.1.units.0.sublayers.1.1.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="66568" size="32" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.2.1.units.0.sublayers.1.1.fc2.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="members.0.backbone.stages.2.1.units.0.sublayers.1.1.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="66600" size="128" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.2.1.units.0.sublayers.1.1.fc1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="Constant_624" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="65264" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="377" name="Constant_623" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="378" name="Constant_622" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="379" name="Range_625" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="MVN_626" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="members.0.backbone.stages.2.1.units.0.sublayers.1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="66728" size="32" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.2.1.units.0.sublayers.1.0.weight">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="Multiply_634" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="members.0.backbone.stages.2.1.units.0.sublayers.1.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="66760" size="32" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.2.1.units.0.sublayers.1.0.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.0/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.0/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="onnx::MatMul_1328" type="Const" version="opset1">
			<data element_type="f32" shape="8, 32" offset="66792" size="1024" />
			<output>
				<port id="0" precision="FP32" names="onnx::MatMul_1328">
					<dim>8</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.1/fc1/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.1/fc1/MatMul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.1/fc1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.1/fc1/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.1/act/Constant_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="67816" size="4" />
			<output>
				<port id="0" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.1/act/Constant_output_0" />
			</output>
		</layer>
		<layer id="389" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.1/act/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.1/act/Div_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.1/act/Erf" type="Erf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.1/act/Erf_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.1/act/Constant_1_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="67820" size="4" />
			<output>
				<port id="0" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.1/act/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="392" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.1/act/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.1/act/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.1/act/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.1/act/Mul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="/Constant_5_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="67824" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_5_output_0" />
			</output>
		</layer>
		<layer id="395" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.1/act/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.1/act/Mul_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="onnx::MatMul_1329" type="Const" version="opset1">
			<data element_type="f32" shape="32, 8" offset="67828" size="1024" />
			<output>
				<port id="0" precision="FP32" names="onnx::MatMul_1329">
					<dim>32</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.1/fc2/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.1/fc2/MatMul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.1/fc2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.1/sublayers.1.1/fc2/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="/members.0/backbone/stages.2/stages.2.1/units.0/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/Add_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="members.0.backbone.stages.2.1.units.0.sublayers.2.1.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="68852" size="32" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.2.1.units.0.sublayers.2.1.proj.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="Constant_657" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="65264" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="402" name="Constant_656" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="403" name="Constant_655" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="404" name="Range_658" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="MVN_659" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="members.0.backbone.stages.2.1.units.0.sublayers.2.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="68884" size="32" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.2.1.units.0.sublayers.2.0.weight">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="Multiply_667" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="members.0.backbone.stages.2.1.units.0.sublayers.2.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="68916" size="32" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.2.1.units.0.sublayers.2.0.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.0/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.0/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="onnx::MatMul_1330" type="Const" version="opset1">
			<data element_type="f32" shape="8, 24" offset="68948" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::MatMul_1330">
					<dim>8</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/qkv/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/qkv/MatMul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Shape_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="Constant_673" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="414" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Gather_output_0" />
			</output>
		</layer>
		<layer id="415" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="/members.0/Constant_50_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64" names="/members.0/Constant_50_output_0" />
			</output>
		</layer>
		<layer id="417" name="Constant_670" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="418" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="419" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Unsqueeze_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Constant_4_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="69720" size="8" />
			<output>
				<port id="0" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Constant_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Concat_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Reshape_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="Constant_684" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="424" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Constant_5_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="69728" size="24" />
			<output>
				<port id="0" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Constant_5_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Split">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="4" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Split_token_1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="5" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Split_token_3">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="const_transpose_optimizer" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64" names="const_transpose_optimizer">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Squeeze">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="Constant_714" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="69752" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="Transpose_token_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Squeeze_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Constant_11_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="67820" size="4" />
			<output>
				<port id="0" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Shape_2">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="const_transpose_optimizer_token_5" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="69752" size="32" />
			<output>
				<port id="0" precision="I64" names="const_transpose_optimizer_token_5">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="Constant_694" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="434" name="Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Shape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="Constant_696" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="ShapeOf_697" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="Broadcast_698" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="Constant_702" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Slice_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Cast_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Sqrt_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Div_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Sqrt_2" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Sqrt_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Mul_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="const_transpose_optimizer_token_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64" names="const_transpose_optimizer_token_6">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Squeeze_1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="Constant_711" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="69784" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Mul_1_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/MatMul_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Softmax_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="const_transpose_optimizer_token_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64" names="const_transpose_optimizer_token_8">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Squeeze_2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Squeeze_2">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="Constant_688" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="69752" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="Transpose_token_9" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Squeeze_2_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/MatMul_1_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="Constant_720" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="69752" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Transpose_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Constant_12_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="65728" size="8" />
			<output>
				<port id="0" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Constant_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Concat_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/Reshape_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="onnx::MatMul_1335" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8" offset="69816" size="256" />
			<output>
				<port id="0" precision="FP32" names="onnx::MatMul_1335">
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/proj/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/proj/MatMul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/proj/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.2/sublayers.2.1/proj/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="/members.0/backbone/stages.2/stages.2.1/units.0/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/Add_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="members.0.backbone.stages.2.1.units.0.sublayers.3.1.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="70072" size="32" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.2.1.units.0.sublayers.3.1.fc2.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="members.0.backbone.stages.2.1.units.0.sublayers.3.1.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="70104" size="128" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.2.1.units.0.sublayers.3.1.fc1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="Constant_732" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="65264" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="469" name="Constant_731" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="470" name="Constant_730" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="471" name="Range_733" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="MVN_734" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="members.0.backbone.stages.2.1.units.0.sublayers.3.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="70232" size="32" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.2.1.units.0.sublayers.3.0.weight">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="Multiply_742" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="members.0.backbone.stages.2.1.units.0.sublayers.3.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="70264" size="32" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.2.1.units.0.sublayers.3.0.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.3/sublayers.3.0/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.3/sublayers.3.0/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="onnx::MatMul_1336" type="Const" version="opset1">
			<data element_type="f32" shape="8, 32" offset="70296" size="1024" />
			<output>
				<port id="0" precision="FP32" names="onnx::MatMul_1336">
					<dim>8</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.3/sublayers.3.1/fc1/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.3/sublayers.3.1/fc1/MatMul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.3/sublayers.3.1/fc1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.3/sublayers.3.1/fc1/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.3/sublayers.3.1/act/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.3/sublayers.3.1/act/Div_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.3/sublayers.3.1/act/Erf" type="Erf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.3/sublayers.3.1/act/Erf_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.3/sublayers.3.1/act/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.3/sublayers.3.1/act/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.3/sublayers.3.1/act/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.3/sublayers.3.1/act/Mul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.3/sublayers.3.1/act/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.3/sublayers.3.1/act/Mul_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="onnx::MatMul_1337" type="Const" version="opset1">
			<data element_type="f32" shape="32, 8" offset="71320" size="1024" />
			<output>
				<port id="0" precision="FP32" names="onnx::MatMul_1337">
					<dim>32</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.3/sublayers.3.1/fc2/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.3/sublayers.3.1/fc2/MatMul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.3/sublayers.3.1/fc2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/sublayers.3/sublayers.3.1/fc2/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="/members.0/backbone/stages.2/stages.2.1/units.0/Add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/Add_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="Constant_758" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="65272" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="/members.0/backbone/stages.2/stages.2.1/units.0/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="Constant_270" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="492" name="/members.0/backbone/stages.2/stages.2.1/units.0/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/Gather_output_0" />
			</output>
		</layer>
		<layer id="493" name="/members.0/backbone/stages.2/stages.2.1/units.0/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="Constant_266" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="495" name="/members.0/backbone/stages.2/stages.2.1/units.0/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="496" name="/members.0/backbone/stages.2/stages.2.1/units.0/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="/members.0/Constant_107_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64" names="/members.0/Constant_107_output_0" />
			</output>
		</layer>
		<layer id="498" name="Constant_262" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="499" name="/members.0/backbone/stages.2/stages.2.1/units.0/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/Gather_2_output_0" />
			</output>
		</layer>
		<layer id="500" name="/members.0/backbone/stages.2/stages.2.1/units.0/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="/members.0/Constant_87_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="66064" size="8" />
			<output>
				<port id="0" precision="I64" names="/members.0/Constant_87_output_0" />
			</output>
		</layer>
		<layer id="502" name="Constant_257" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="503" name="/members.0/backbone/stages.2/stages.2.1/units.0/Gather_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/Gather_3_output_0" />
			</output>
		</layer>
		<layer id="504" name="/members.0/backbone/stages.2/stages.2.1/units.0/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/Unsqueeze_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="/members.0/backbone/stages.2/stages.2.1/units.0/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/members.0/backbone/stages.2/stages.2.1/units.0/Concat_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="/members.0/backbone/stages.2/stages.2.1/units.0/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/units.0/Reshape_1_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="/members.0/backbone/stages.2/stages.2.1/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/Concat_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="members.0.backbone.stages.2.1.merge.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 16, 1, 1" offset="72344" size="1024" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.2.1.merge.0.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="/members.0/backbone/stages.2/stages.2.1/merge/merge.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="members.0.backbone.stages.2.1.merge.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="73368" size="64" />
			<output>
				<port id="0" precision="FP32" names="members.0.backbone.stages.2.1.merge.0.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="Constant_774" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="ShapeOf_780" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="ShapeOf_772" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="ShapeOf_773" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="Constant_775" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="Subtract_776" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="Broadcast_777" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="Concat_781" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="Reshape_782" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="/members.0/backbone/stages.2/stages.2.1/merge/merge.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/merge/merge.0/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="/members.0/backbone/stages.2/stages.2.1/merge/merge.1/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/merge/merge.1/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="/members.0/backbone/stages.2/stages.2.1/merge/merge.1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/backbone/stages.2/stages.2.1/merge/merge.1/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="members.0.neck.lateral_convs.2.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 16, 1, 1" offset="73432" size="1024" />
			<output>
				<port id="0" precision="FP32" names="members.0.neck.lateral_convs.2.conv.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="/members.0/neck/lateral_convs.2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="members.0.neck.lateral_convs.2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="74456" size="64" />
			<output>
				<port id="0" precision="FP32" names="members.0.neck.lateral_convs.2.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="Constant_791" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="ShapeOf_797" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="ShapeOf_789" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="ShapeOf_790" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="Constant_792" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="Subtract_793" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="Broadcast_794" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="Concat_798" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="Reshape_799" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="/members.0/neck/lateral_convs.2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/neck/lateral_convs.2/conv/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="/members.0/neck/lateral_convs.2/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/neck/lateral_convs.2/activate/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="/members.0/neck/lateral_convs.2/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/neck/lateral_convs.2/activate/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="/members.0/neck/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/neck/Shape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="Constant_831" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="ShapeOf_832" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="Broadcast_833" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="/members.0/neck/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/members.0/neck/Slice_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="/members.0/neck/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/neck/Shape_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="Constant_859" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="545" name="/members.0/neck/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/neck/Gather_output_0" />
			</output>
		</layer>
		<layer id="546" name="/members.0/neck/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/neck/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="Constant_856" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="548" name="/members.0/neck/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/neck/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="549" name="/members.0/neck/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/neck/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="/members.0/neck/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/neck/Concat_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="/members.0/neck/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/neck/Concat_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="/members.0/neck/Resize" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="sizes" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/neck/Resize_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="/members.0/neck/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/neck/Add_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="/members.0/neck/Shape_5" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/neck/Shape_5_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="Constant_898" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="ShapeOf_899" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="Broadcast_900" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="/members.0/neck/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/members.0/neck/Slice_1_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="/members.0/neck/Shape_4" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/neck/Shape_4_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="Constant_926" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="561" name="/members.0/neck/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/neck/Gather_2_output_0" />
			</output>
		</layer>
		<layer id="562" name="/members.0/neck/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/neck/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="Constant_923" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="564" name="/members.0/neck/Gather_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/neck/Gather_3_output_0" />
			</output>
		</layer>
		<layer id="565" name="/members.0/neck/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/neck/Unsqueeze_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="/members.0/neck/Concat_2" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/neck/Concat_2_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="/members.0/neck/Concat_3" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/neck/Concat_3_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="/members.0/neck/Resize_1" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="sizes" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/neck/Resize_1_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="/members.0/neck/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/neck/Add_1_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="members.0.neck.fpn_convs.0.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 16, 3, 3" offset="74520" size="9216" />
			<output>
				<port id="0" precision="FP32" names="members.0.neck.fpn_convs.0.conv.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="/members.0/neck/fpn_convs.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="members.0.neck.fpn_convs.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="83736" size="64" />
			<output>
				<port id="0" precision="FP32" names="members.0.neck.fpn_convs.0.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="Constant_942" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="ShapeOf_948" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="ShapeOf_940" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="ShapeOf_941" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="Constant_943" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="Subtract_944" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="Broadcast_945" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="Concat_949" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="Reshape_950" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="/members.0/neck/fpn_convs.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/neck/fpn_convs.0/conv/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="/members.0/neck/fpn_convs.0/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/neck/fpn_convs.0/activate/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="/members.0/neck/fpn_convs.0/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/neck/fpn_convs.0/activate/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="/members.0/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/Shape_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="Constant_1226" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="587" name="/members.0/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="588" name="/members.0/Range_1" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/Range_1_output_0">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="/members.0/Cast_4" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/Cast_4_output_0">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="/members.0/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Add_1_output_0">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="/members.0/Cast_5" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/Cast_5_output_0" />
			</output>
		</layer>
		<layer id="592" name="/members.0/Div_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Div_1_output_0">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="/members.0/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reshape_4_output_0">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="/members.0/Concat_6_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="65736" size="16" />
			<output>
				<port id="0" precision="I64" names="/members.0/Concat_6_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="/members.0/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reshape_6_output_0">
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="Constant_1239" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="597" name="/members.0/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/Gather_output_0" />
			</output>
		</layer>
		<layer id="598" name="/members.0/Range" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/Range_output_0">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="/members.0/Cast_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/Cast_1_output_0">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="/members.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Add_output_0">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="/members.0/Cast_2" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/Cast_2_output_0" />
			</output>
		</layer>
		<layer id="602" name="/members.0/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Div_output_0">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="/members.0/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reshape_3_output_0">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="/members.0/Shape_5" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/Shape_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="/members.0/Shape_6" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/Shape_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="/members.0/Concat_4" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Concat_4_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="/members.0/Expand_1" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Expand_1_output_0">
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="/members.0/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_output_0">
					<dim>8</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="/members.0/Concat_5_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="83800" size="16" />
			<output>
				<port id="0" precision="I64" names="/members.0/Concat_5_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="/members.0/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reshape_5_output_0">
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="/members.0/Expand" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Expand_output_0">
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="/members.0/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_1_output_0">
					<dim>8</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="Constant_1256" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="66272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="614" name="/members.0/Shape_8" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/Shape_8_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="/members.0/ConstantOfShape_1" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/ConstantOfShape_1_output_0">
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="Constant_1264" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="67820" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="617" name="/members.0/Reciprocal" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reciprocal_output_0" />
			</output>
		</layer>
		<layer id="618" name="/members.0/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Add_2_output_0">
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="/members.0/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_2_output_0">
					<dim>8</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="Constant_1260" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="67820" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="621" name="/members.0/Reciprocal_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reciprocal_1_output_0" />
			</output>
		</layer>
		<layer id="622" name="/members.0/Add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Add_3_output_0">
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="/members.0/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_3_output_0">
					<dim>8</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="/members.0/Concat_7" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>8</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>8</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="/members.0/Concat_7_output_0">
					<dim>8</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="ShapeOf_1276" type="ShapeOf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="Constant_1279" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="Constant_1278" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="Constant_1280" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="StridedSlice_1281" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="" shrink_axis_mask="" ellipsis_mask="" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="Constant_1282" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="631" name="ReduceProd_1283" type="ReduceProd" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="Constant_1284" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="65264" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="Concat_1285" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="/members.0/Flatten" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Flatten_output_0">
					<dim>96</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="members.0.neck.fpn_convs.1.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 16, 3, 3" offset="83816" size="9216" />
			<output>
				<port id="0" precision="FP32" names="members.0.neck.fpn_convs.1.conv.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="/members.0/neck/fpn_convs.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="members.0.neck.fpn_convs.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="93032" size="64" />
			<output>
				<port id="0" precision="FP32" names="members.0.neck.fpn_convs.1.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="Constant_875" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="ShapeOf_881" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="ShapeOf_873" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="ShapeOf_874" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="Constant_876" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="Subtract_877" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="Broadcast_878" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="Concat_882" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="Reshape_883" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="/members.0/neck/fpn_convs.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/neck/fpn_convs.1/conv/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="/members.0/neck/fpn_convs.1/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/neck/fpn_convs.1/activate/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="/members.0/neck/fpn_convs.1/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/neck/fpn_convs.1/activate/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="/members.0/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/Shape_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="Constant_1146" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="652" name="/members.0/Gather_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/Gather_3_output_0" />
			</output>
		</layer>
		<layer id="653" name="/members.0/Range_3" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/Range_3_output_0">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="/members.0/Cast_14" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/Cast_14_output_0">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="/members.0/Add_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Add_5_output_0">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="/members.0/Cast_15" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/Cast_15_output_0" />
			</output>
		</layer>
		<layer id="657" name="/members.0/Div_3" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Div_3_output_0">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="/members.0/Reshape_8" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>6</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reshape_8_output_0">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="/members.0/Concat_10_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="65736" size="16" />
			<output>
				<port id="0" precision="I64" names="/members.0/Concat_10_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="/members.0/Reshape_10" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>6</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reshape_10_output_0">
					<dim>1</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="Constant_1159" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="662" name="/members.0/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/Gather_2_output_0" />
			</output>
		</layer>
		<layer id="663" name="/members.0/Range_2" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/Range_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="/members.0/Cast_11" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/Cast_11_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="/members.0/Add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Add_4_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="/members.0/Cast_12" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/Cast_12_output_0" />
			</output>
		</layer>
		<layer id="667" name="/members.0/Div_2" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Div_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="/members.0/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reshape_7_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="/members.0/Shape_11" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/Shape_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="/members.0/Shape_12" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/Shape_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="/members.0/Concat_8" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Concat_8_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="/members.0/Expand_3" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Expand_3_output_0">
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="/members.0/Unsqueeze_4" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_4_output_0">
					<dim>4</dim>
					<dim>6</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="/members.0/Concat_9_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="83800" size="16" />
			<output>
				<port id="0" precision="I64" names="/members.0/Concat_9_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="/members.0/Reshape_9" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reshape_9_output_0">
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="/members.0/Expand_2" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Expand_2_output_0">
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="/members.0/Unsqueeze_5" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_5_output_0">
					<dim>4</dim>
					<dim>6</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="Constant_1176" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="66272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="679" name="/members.0/Shape_14" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/Shape_14_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="/members.0/ConstantOfShape_3" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/ConstantOfShape_3_output_0">
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="Constant_1184" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="67820" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="682" name="/members.0/Reciprocal_2" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reciprocal_2_output_0" />
			</output>
		</layer>
		<layer id="683" name="/members.0/Add_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Add_6_output_0">
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="/members.0/Unsqueeze_6" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_6_output_0">
					<dim>4</dim>
					<dim>6</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="Constant_1180" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="67820" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="686" name="/members.0/Reciprocal_3" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reciprocal_3_output_0" />
			</output>
		</layer>
		<layer id="687" name="/members.0/Add_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Add_7_output_0">
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="/members.0/Unsqueeze_7" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_7_output_0">
					<dim>4</dim>
					<dim>6</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="/members.0/Concat_11" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>6</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>6</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>6</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>4</dim>
					<dim>6</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="/members.0/Concat_11_output_0">
					<dim>4</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="ShapeOf_1196" type="ShapeOf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="Constant_1199" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="Constant_1198" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="Constant_1200" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="StridedSlice_1201" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="" shrink_axis_mask="" ellipsis_mask="" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="Constant_1202" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="696" name="ReduceProd_1203" type="ReduceProd" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="Constant_1204" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="65264" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="Concat_1205" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="/members.0/Flatten_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Flatten_1_output_0">
					<dim>24</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="members.0.neck.fpn_convs.2.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 16, 3, 3" offset="93096" size="9216" />
			<output>
				<port id="0" precision="FP32" names="members.0.neck.fpn_convs.2.conv.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="/members.0/neck/fpn_convs.2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="members.0.neck.fpn_convs.2.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="102312" size="64" />
			<output>
				<port id="0" precision="FP32" names="members.0.neck.fpn_convs.2.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="Constant_808" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="ShapeOf_814" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="ShapeOf_806" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="ShapeOf_807" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="Constant_809" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="Subtract_810" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="Broadcast_811" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="Concat_815" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="Reshape_816" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="/members.0/neck/fpn_convs.2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/neck/fpn_convs.2/conv/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="/members.0/neck/fpn_convs.2/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/neck/fpn_convs.2/activate/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="/members.0/neck/fpn_convs.2/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/neck/fpn_convs.2/activate/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="/members.0/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/Shape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="Constant_1066" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="717" name="/members.0/Gather_5" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/Gather_5_output_0" />
			</output>
		</layer>
		<layer id="718" name="/members.0/Range_5" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/Range_5_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="/members.0/Cast_24" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/Cast_24_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="/members.0/Add_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Add_9_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="/members.0/Cast_25" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/Cast_25_output_0" />
			</output>
		</layer>
		<layer id="722" name="/members.0/Div_5" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Div_5_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="/members.0/Reshape_12" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reshape_12_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="/members.0/Concat_14_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="65736" size="16" />
			<output>
				<port id="0" precision="I64" names="/members.0/Concat_14_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="/members.0/Reshape_14" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reshape_14_output_0">
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="Constant_1079" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="727" name="/members.0/Gather_4" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/Gather_4_output_0" />
			</output>
		</layer>
		<layer id="728" name="/members.0/Range_4" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/Range_4_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="/members.0/Cast_21" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/Cast_21_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="/members.0/Add_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Add_8_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="/members.0/Cast_22" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/Cast_22_output_0" />
			</output>
		</layer>
		<layer id="732" name="/members.0/Div_4" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Div_4_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="/members.0/Reshape_11" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reshape_11_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="/members.0/Shape_17" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/Shape_17_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="/members.0/Shape_18" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/Shape_18_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="/members.0/Concat_12" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Concat_12_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="/members.0/Expand_5" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Expand_5_output_0">
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="/members.0/Unsqueeze_8" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_8_output_0">
					<dim>2</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="/members.0/Concat_13_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="83800" size="16" />
			<output>
				<port id="0" precision="I64" names="/members.0/Concat_13_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="/members.0/Reshape_13" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reshape_13_output_0">
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="/members.0/Expand_4" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Expand_4_output_0">
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="/members.0/Unsqueeze_9" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_9_output_0">
					<dim>2</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="Constant_1096" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="66272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="744" name="/members.0/Shape_20" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/Shape_20_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="/members.0/ConstantOfShape_5" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/ConstantOfShape_5_output_0">
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="Constant_1104" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="67820" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="747" name="/members.0/Reciprocal_4" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reciprocal_4_output_0" />
			</output>
		</layer>
		<layer id="748" name="/members.0/Add_10" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Add_10_output_0">
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="/members.0/Unsqueeze_10" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_10_output_0">
					<dim>2</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="Constant_1100" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="67820" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="751" name="/members.0/Reciprocal_5" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reciprocal_5_output_0" />
			</output>
		</layer>
		<layer id="752" name="/members.0/Add_11" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Add_11_output_0">
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="/members.0/Unsqueeze_11" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_11_output_0">
					<dim>2</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="/members.0/Concat_15" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>2</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>2</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="/members.0/Concat_15_output_0">
					<dim>2</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="ShapeOf_1116" type="ShapeOf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="Constant_1119" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="Constant_1118" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1640" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="Constant_1120" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="StridedSlice_1121" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="" shrink_axis_mask="" ellipsis_mask="" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="Constant_1122" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="761" name="ReduceProd_1123" type="ReduceProd" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="Constant_1124" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="65264" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="Concat_1125" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="/members.0/Flatten_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Flatten_2_output_0">
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="/members.0/Concat_16" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>4</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/members.0/Concat_16_output_0">
					<dim>126</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="/members.0/Shape_21" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>126</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/Shape_21_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="Constant_1308" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="768" name="/members.0/Gather_6" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/Gather_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="/members.0/Add_12" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Add_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="/members.0/Div_6" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Div_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="Constant_1407" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="ShapeOf_1408" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="Broadcast_1409" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="/members.0/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>126</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/Slice_3_output_0">
					<dim>126</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="members.0.bbox_head.box.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="102376" size="16" />
			<output>
				<port id="0" precision="FP32" names="members.0.bbox_head.box.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="Constant_955" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="ShapeOf_956" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="Broadcast_957" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="/members.0/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/members.0/Slice_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="/members.0/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Concat_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="/members.0/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reshape_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="Constant_888" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="ShapeOf_889" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="Broadcast_890" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="/members.0/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/members.0/Slice_1_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="/members.0/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Concat_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="/members.0/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reshape_1_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="Constant_821" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="ShapeOf_822" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="Broadcast_823" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="/members.0/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/members.0/Slice_2_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="/members.0/Concat_2" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Concat_2_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="/members.0/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reshape_2_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="/members.0/Concat_3" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/members.0/Concat_3">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="Constant_965" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="65272" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="Transpose_token_10" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Concat_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="onnx::MatMul_1338" type="Const" version="opset1">
			<data element_type="f32" shape="16, 4" offset="102392" size="256" />
			<output>
				<port id="0" precision="FP32" names="onnx::MatMul_1338">
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="/members.0/box/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/box/MatMul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="/members.0/box/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/box/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="/members.0/Shape_22" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/Shape_22_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="Constant_972" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="802" name="/members.0/Gather_7" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/Gather_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="/members.0/Add_13" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Add_13_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="/members.0/Div_7" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Div_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="Constant_1399" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="ShapeOf_1400" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="Broadcast_1401" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="/members.0/Slice_5" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/Slice_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="/members.0/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Mul_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="Constant_1313" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="ShapeOf_1314" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="Broadcast_1315" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="/members.0/Slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>126</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/Slice_4_output_0">
					<dim>126</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="/members.0/Mul_4" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>126</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Mul_4_output_0">
					<dim>-1</dim>
					<dim>126</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="/members.0/Add_14" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>126</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>126</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Add_14_output_0">
					<dim>-1</dim>
					<dim>126</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="/members.0/Constant_72_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102648" size="4" />
			<output>
				<port id="0" precision="FP32" names="/members.0/Constant_72_output_0" />
			</output>
		</layer>
		<layer id="817" name="/members.0/Mul_5" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>126</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Mul_5_output_0">
					<dim>126</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="/members.0/Constant_73_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102652" size="4" />
			<output>
				<port id="0" precision="FP32" names="/members.0/Constant_73_output_0" />
			</output>
		</layer>
		<layer id="819" name="Constant_1062" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102656" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="820" name="/members.0/Mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Mul_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="Constant_977" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="ShapeOf_978" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="Broadcast_979" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="/members.0/Slice_6" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/Slice_6_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="Maximum_1063" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="826" name="/members.0/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Clip_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="/members.0/Exp" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/Exp_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="/members.0/Mul_6" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>126</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Mul_6_output_0">
					<dim>-1</dim>
					<dim>126</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="829" name="/members.0/Concat_17" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>126</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>126</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Concat_17_output_0">
					<dim>-1</dim>
					<dim>126</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="members.0.bbox_head.score.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="102660" size="8" />
			<output>
				<port id="0" precision="FP32" names="members.0.bbox_head.score.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="onnx::MatMul_1341" type="Const" version="opset1">
			<data element_type="f32" shape="16, 2" offset="102668" size="128" />
			<output>
				<port id="0" precision="FP32" names="onnx::MatMul_1341">
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="/members.0/score/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/score/MatMul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="/members.0/score/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/score/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="Constant_1430" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="65264" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="/members.0/ReduceMax" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/ReduceMax_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="/members.0/Mul_7" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Mul_7_output_0" />
			</output>
		</layer>
		<layer id="837" name="/members.0/Unsqueeze_12" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Unsqueeze_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="Constant_1473" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="ShapeOf_1474" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="840" name="Broadcast_1475" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="/members.0/Slice_7" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/Slice_7_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="842" name="/members.0/Unsqueeze_15" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Unsqueeze_15_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="/members.0/Unsqueeze_16" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Unsqueeze_16_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="/members.0/Concat_18" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/members.0/Concat_18_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="/members.0/Reshape_15" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reshape_15_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="/members.0/MaxPool" type="MaxPool" version="opset8">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" kernel="3, 3" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/MaxPool_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="Constant_1482" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="102800" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="/members.0/Flatten_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Flatten_3_output_0">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="849" name="/members.0/Mul_8" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Mul_8_output_0" />
			</output>
		</layer>
		<layer id="850" name="/members.0/Unsqueeze_13" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Unsqueeze_13_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="/members.0/Add_16" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Add_16_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="852" name="Constant_1459" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="853" name="ShapeOf_1460" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="Broadcast_1461" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="855" name="/members.0/Slice_8" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/Slice_8_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="/members.0/Unsqueeze_17" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Unsqueeze_17_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="/members.0/Unsqueeze_18" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Unsqueeze_18_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="/members.0/Concat_19" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/members.0/Concat_19_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="/members.0/Reshape_16" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reshape_16_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="/members.0/MaxPool_1" type="MaxPool" version="opset8">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" kernel="3, 3" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/MaxPool_1_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="Constant_1468" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="102800" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="/members.0/Flatten_4" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Flatten_4_output_0">
					<dim>-1</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="/members.0/Mul_9" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Mul_9_output_0" />
			</output>
		</layer>
		<layer id="864" name="/members.0/Unsqueeze_14" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Unsqueeze_14_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="/members.0/Add_17" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Add_17_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="Constant_1445" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1632" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="ShapeOf_1446" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="Broadcast_1447" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="/members.0/Slice_9" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/members.0/Slice_9_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="/members.0/Unsqueeze_19" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Unsqueeze_19_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="/members.0/Unsqueeze_20" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Unsqueeze_20_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="872" name="/members.0/Concat_20" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/members.0/Concat_20_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="/members.0/Reshape_17" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Reshape_17_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="/members.0/MaxPool_2" type="MaxPool" version="opset8">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" kernel="3, 3" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/MaxPool_2_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="Constant_1454" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="102800" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="/members.0/Flatten_5" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Flatten_5_output_0">
					<dim>-1</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="/members.0/Concat_21" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/members.0/Concat_21_output_0">
					<dim>-1</dim>
					<dim>126</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="/members.0/Less" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>126</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/members.0/Less_output_0">
					<dim>-1</dim>
					<dim>126</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="/members.0/Constant_138_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102816" size="4" />
			<output>
				<port id="0" precision="FP32" names="/members.0/Constant_138_output_0" />
			</output>
		</layer>
		<layer id="880" name="/members.0/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Sub_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="881" name="/members.0/Where" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>126</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/members.0/Where_output_0">
					<dim>-1</dim>
					<dim>126</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="Constant_1488" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="102824" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="883" name="/members.0/TopK" type="TopK" version="opset11">
			<data axis="-1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>126</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/TopK_output_0">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="3" precision="I64" names="/members.0/TopK_output_1">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="/members.0/Unsqueeze_21" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Unsqueeze_21_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="/members.0/Shape_37" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>126</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/Shape_37_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="Constant_1417" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="887" name="/members.0/Gather_21" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/Gather_21_output_0" />
			</output>
		</layer>
		<layer id="888" name="/members.0/Unsqueeze_23" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Unsqueeze_23_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="/members.0/Concat_23" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/Concat_23_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="/members.0/Reshape_19" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Reshape_19_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="/members.0/Mul_11_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="102832" size="24" />
			<output>
				<port id="0" precision="I64" names="/members.0/Mul_11_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="892" name="/members.0/Equal_1" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/members.0/Equal_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="893" name="/members.0/ConstantOfShape_7_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="69728" size="24" />
			<output>
				<port id="0" precision="I64" names="/members.0/ConstantOfShape_7_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="/members.0/Where_2" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/Where_2_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="895" name="/members.0/Expand_7" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Expand_7_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="/members.0/GatherElements_1" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>126</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/GatherElements_1_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="897" name="/Concat_1" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Concat_1_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="Constant_1500" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="65264" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="899" name="/members.0/Constant_117_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="102856" size="32" />
			<output>
				<port id="0" precision="I64" names="/members.0/Constant_117_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="900" name="/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/Split_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32" names="/Split_output_1">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="5" precision="FP32" names="/Split_output_2">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="6" precision="FP32" names="/Split_output_3">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="/Mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_2_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_1_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="/Mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_3_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="904" name="/Sub_2" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_2_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="905" name="/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="906" name="/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_1_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="907" name="/Concat_2" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="/Concat_2_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="908" name="/Constant_6_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="102888" size="16" />
			<output>
				<port id="0" precision="FP32" names="/Constant_6_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="909" name="boxes" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="boxes">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="910" name="Constant_1534" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="65264" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="911" name="/members.0/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/members.0/Split_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32" names="/members.0/Split_output_1">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="5" precision="FP32" names="/members.0/Split_output_2">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="6" precision="FP32" names="/members.0/Split_output_3">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="912" name="/members.0/Mul_14" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Mul_14_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="/members.0/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Sub_1_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="/members.0/Mul_15" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Mul_15_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="/members.0/Sub_2" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Sub_2_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="/members.0/Add_18" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Add_18_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="/members.0/Add_19" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Add_19_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="/members.0/Concat_24" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="/members.0/Concat_24_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="Constant_1543" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="65264" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="920" name="/members.0/Split_1" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/members.0/Split_1_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32" names="/members.0/Split_1_output_1">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="5" precision="FP32" names="/members.0/Split_1_output_2">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="6" precision="FP32" names="/members.0/Split_1_output_3">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="921" name="/members.0/Squeeze_2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Squeeze_2_output_0">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="922" name="/members.0/Unsqueeze_24" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_24_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="/members.0/Unsqueeze_25" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_25_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="/members.0/Min" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Min_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="/members.0/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Squeeze_output_0">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="926" name="/members.0/Unsqueeze_26" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_26_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="/members.0/Unsqueeze_27" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_27_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="928" name="/members.0/Max" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Max_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="929" name="/members.0/Sub_5" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Sub_5_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="930" name="/members.0/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/Relu_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="931" name="/members.0/Squeeze_3" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Squeeze_3_output_0">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="932" name="/members.0/Unsqueeze_28" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_28_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="933" name="/members.0/Unsqueeze_29" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_29_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="/members.0/Min_1" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Min_1_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="/members.0/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Squeeze_1_output_0">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="/members.0/Unsqueeze_30" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_30_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="/members.0/Unsqueeze_31" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_31_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="938" name="/members.0/Max_1" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Max_1_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="939" name="/members.0/Sub_6" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Sub_6_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="/members.0/Relu_1" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/members.0/Relu_1_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="941" name="/members.0/Mul_17" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Mul_17_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="942" name="/members.0/Sub_3" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Sub_3_output_0">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="943" name="/members.0/Sub_4" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Sub_4_output_0">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="944" name="/members.0/Mul_16" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Mul_16_output_0">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="945" name="/members.0/Unsqueeze_32" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_32_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="946" name="/members.0/Unsqueeze_33" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_33_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="947" name="/members.0/Add_20" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Add_20_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="948" name="/members.0/Sub_7" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Sub_7_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="949" name="/members.0/Constant_132_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102904" size="4" />
			<output>
				<port id="0" precision="FP32" names="/members.0/Constant_132_output_0" />
			</output>
		</layer>
		<layer id="950" name="/members.0/Mul_18" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Mul_18_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="951" name="/members.0/Greater" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/members.0/Greater_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="952" name="/members.0/Shape_35" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/Shape_35_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="Constant_1512" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="954" name="/members.0/Gather_20" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/Gather_20_output_0" />
			</output>
		</layer>
		<layer id="955" name="/members.0/Unsqueeze_22" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Unsqueeze_22_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="956" name="/members.0/Concat_22" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/Concat_22_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="/members.0/Reshape_18" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Reshape_18_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="/members.0/Mul_10_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="102832" size="24" />
			<output>
				<port id="0" precision="I64" names="/members.0/Mul_10_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="959" name="/members.0/Equal" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/members.0/Equal_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="/members.0/ConstantOfShape_6_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="69728" size="24" />
			<output>
				<port id="0" precision="I64" names="/members.0/ConstantOfShape_6_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="961" name="/members.0/Where_1" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/members.0/Where_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="/members.0/Expand_6" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/Expand_6_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="/members.0/GatherElements" type="GatherElements" version="opset6">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/GatherElements_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="Constant_1529" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="65264" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="965" name="/members.0/ReduceMax_1" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/ReduceMax_1_output_0">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="966" name="/members.0/Unsqueeze_34" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_34_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="967" name="/members.0/Unsqueeze_35" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Unsqueeze_35_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="968" name="/members.0/Less_1" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/members.0/Less_1_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="/members.0/And" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/members.0/And_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="970" name="/members.0/Cast_33" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/members.0/Cast_33_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="971" name="/members.0/ReduceSum" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/members.0/ReduceSum_output_0">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="972" name="/members.0/Greater_1" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/members.0/Greater_1_output_0">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="973" name="/members.0/Unsqueeze_36" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/members.0/Unsqueeze_36_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="974" name="/members.0/Sub_8" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/members.0/Sub_8_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="975" name="/members.0/Where_3" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>2</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/members.0/Where_3_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Concat_output_0">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="977" name="scores" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="scores">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="978" name="scores/sink_port_0" type="Result" version="opset1" output_names="scores">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>2</dim>
				</port>
			</input>
		</layer>
		<layer id="979" name="boxes/sink_port_0" type="Result" version="opset1" output_names="boxes">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>20</dim>
					<dim>4</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="3" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="653" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="663" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="598" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="718" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="728" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="588" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="414" to-port="1" />
		<edge from-layer="1" from-port="0" to-layer="492" to-port="1" />
		<edge from-layer="1" from-port="0" to-layer="972" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="3" to-port="1" />
		<edge from-layer="3" from-port="2" to-layer="4" to-port="0" />
		<edge from-layer="4" from-port="1" to-layer="6" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="6" to-port="1" />
		<edge from-layer="6" from-port="2" to-layer="8" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="8" to-port="1" />
		<edge from-layer="8" from-port="2" to-layer="10" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="10" to-port="1" />
		<edge from-layer="10" from-port="2" to-layer="14" to-port="0" />
		<edge from-layer="10" from-port="2" to-layer="21" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="13" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="20" to-port="0" />
		<edge from-layer="12" from-port="0" to-layer="18" to-port="0" />
		<edge from-layer="12" from-port="0" to-layer="19" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="19" to-port="1" />
		<edge from-layer="14" from-port="1" to-layer="15" to-port="0" />
		<edge from-layer="15" from-port="1" to-layer="17" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="17" to-port="1" />
		<edge from-layer="17" from-port="2" to-layer="18" to-port="1" />
		<edge from-layer="18" from-port="2" to-layer="19" to-port="2" />
		<edge from-layer="19" from-port="3" to-layer="20" to-port="1" />
		<edge from-layer="20" from-port="2" to-layer="21" to-port="1" />
		<edge from-layer="21" from-port="2" to-layer="23" to-port="0" />
		<edge from-layer="21" from-port="2" to-layer="22" to-port="0" />
		<edge from-layer="22" from-port="1" to-layer="23" to-port="1" />
		<edge from-layer="23" from-port="2" to-layer="25" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="25" to-port="1" />
		<edge from-layer="25" from-port="2" to-layer="29" to-port="0" />
		<edge from-layer="25" from-port="2" to-layer="36" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="28" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="35" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="34" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="33" to-port="0" />
		<edge from-layer="28" from-port="1" to-layer="34" to-port="1" />
		<edge from-layer="29" from-port="1" to-layer="30" to-port="0" />
		<edge from-layer="30" from-port="1" to-layer="32" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="32" to-port="1" />
		<edge from-layer="32" from-port="2" to-layer="33" to-port="1" />
		<edge from-layer="33" from-port="2" to-layer="34" to-port="2" />
		<edge from-layer="34" from-port="3" to-layer="35" to-port="1" />
		<edge from-layer="35" from-port="2" to-layer="36" to-port="1" />
		<edge from-layer="36" from-port="2" to-layer="37" to-port="0" />
		<edge from-layer="36" from-port="2" to-layer="38" to-port="0" />
		<edge from-layer="37" from-port="1" to-layer="38" to-port="1" />
		<edge from-layer="38" from-port="2" to-layer="40" to-port="0" />
		<edge from-layer="38" from-port="2" to-layer="69" to-port="0" />
		<edge from-layer="39" from-port="0" to-layer="40" to-port="1" />
		<edge from-layer="40" from-port="2" to-layer="51" to-port="0" />
		<edge from-layer="40" from-port="2" to-layer="44" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="50" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="43" to-port="0" />
		<edge from-layer="42" from-port="0" to-layer="48" to-port="0" />
		<edge from-layer="42" from-port="0" to-layer="49" to-port="0" />
		<edge from-layer="43" from-port="1" to-layer="49" to-port="1" />
		<edge from-layer="44" from-port="1" to-layer="45" to-port="0" />
		<edge from-layer="45" from-port="1" to-layer="47" to-port="0" />
		<edge from-layer="46" from-port="0" to-layer="47" to-port="1" />
		<edge from-layer="47" from-port="2" to-layer="48" to-port="1" />
		<edge from-layer="48" from-port="2" to-layer="49" to-port="2" />
		<edge from-layer="49" from-port="3" to-layer="50" to-port="1" />
		<edge from-layer="50" from-port="2" to-layer="51" to-port="1" />
		<edge from-layer="51" from-port="2" to-layer="53" to-port="0" />
		<edge from-layer="51" from-port="2" to-layer="52" to-port="0" />
		<edge from-layer="52" from-port="1" to-layer="53" to-port="1" />
		<edge from-layer="53" from-port="2" to-layer="55" to-port="0" />
		<edge from-layer="54" from-port="0" to-layer="55" to-port="1" />
		<edge from-layer="55" from-port="2" to-layer="66" to-port="0" />
		<edge from-layer="55" from-port="2" to-layer="59" to-port="0" />
		<edge from-layer="56" from-port="0" to-layer="65" to-port="0" />
		<edge from-layer="56" from-port="0" to-layer="58" to-port="0" />
		<edge from-layer="57" from-port="0" to-layer="64" to-port="0" />
		<edge from-layer="57" from-port="0" to-layer="63" to-port="0" />
		<edge from-layer="58" from-port="1" to-layer="64" to-port="1" />
		<edge from-layer="59" from-port="1" to-layer="60" to-port="0" />
		<edge from-layer="60" from-port="1" to-layer="62" to-port="0" />
		<edge from-layer="61" from-port="0" to-layer="62" to-port="1" />
		<edge from-layer="62" from-port="2" to-layer="63" to-port="1" />
		<edge from-layer="63" from-port="2" to-layer="64" to-port="2" />
		<edge from-layer="64" from-port="3" to-layer="65" to-port="1" />
		<edge from-layer="65" from-port="2" to-layer="66" to-port="1" />
		<edge from-layer="66" from-port="2" to-layer="67" to-port="0" />
		<edge from-layer="66" from-port="2" to-layer="68" to-port="0" />
		<edge from-layer="67" from-port="1" to-layer="68" to-port="1" />
		<edge from-layer="68" from-port="2" to-layer="69" to-port="1" />
		<edge from-layer="69" from-port="2" to-layer="71" to-port="0" />
		<edge from-layer="69" from-port="2" to-layer="86" to-port="0" />
		<edge from-layer="70" from-port="0" to-layer="71" to-port="1" />
		<edge from-layer="71" from-port="2" to-layer="82" to-port="0" />
		<edge from-layer="71" from-port="2" to-layer="75" to-port="0" />
		<edge from-layer="72" from-port="0" to-layer="81" to-port="0" />
		<edge from-layer="72" from-port="0" to-layer="74" to-port="0" />
		<edge from-layer="73" from-port="0" to-layer="80" to-port="0" />
		<edge from-layer="73" from-port="0" to-layer="79" to-port="0" />
		<edge from-layer="74" from-port="1" to-layer="80" to-port="1" />
		<edge from-layer="75" from-port="1" to-layer="76" to-port="0" />
		<edge from-layer="76" from-port="1" to-layer="78" to-port="0" />
		<edge from-layer="77" from-port="0" to-layer="78" to-port="1" />
		<edge from-layer="78" from-port="2" to-layer="79" to-port="1" />
		<edge from-layer="79" from-port="2" to-layer="80" to-port="2" />
		<edge from-layer="80" from-port="3" to-layer="81" to-port="1" />
		<edge from-layer="81" from-port="2" to-layer="82" to-port="1" />
		<edge from-layer="82" from-port="2" to-layer="84" to-port="0" />
		<edge from-layer="82" from-port="2" to-layer="83" to-port="0" />
		<edge from-layer="83" from-port="1" to-layer="84" to-port="1" />
		<edge from-layer="84" from-port="2" to-layer="569" to-port="0" />
		<edge from-layer="84" from-port="2" to-layer="559" to-port="0" />
		<edge from-layer="85" from-port="0" to-layer="86" to-port="1" />
		<edge from-layer="86" from-port="2" to-layer="97" to-port="0" />
		<edge from-layer="86" from-port="2" to-layer="90" to-port="0" />
		<edge from-layer="87" from-port="0" to-layer="96" to-port="0" />
		<edge from-layer="87" from-port="0" to-layer="89" to-port="0" />
		<edge from-layer="88" from-port="0" to-layer="95" to-port="0" />
		<edge from-layer="88" from-port="0" to-layer="94" to-port="0" />
		<edge from-layer="89" from-port="1" to-layer="95" to-port="1" />
		<edge from-layer="90" from-port="1" to-layer="91" to-port="0" />
		<edge from-layer="91" from-port="1" to-layer="93" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="93" to-port="1" />
		<edge from-layer="93" from-port="2" to-layer="94" to-port="1" />
		<edge from-layer="94" from-port="2" to-layer="95" to-port="2" />
		<edge from-layer="95" from-port="3" to-layer="96" to-port="1" />
		<edge from-layer="96" from-port="2" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="98" to-port="0" />
		<edge from-layer="97" from-port="2" to-layer="99" to-port="0" />
		<edge from-layer="98" from-port="1" to-layer="99" to-port="1" />
		<edge from-layer="99" from-port="2" to-layer="130" to-port="0" />
		<edge from-layer="99" from-port="2" to-layer="101" to-port="0" />
		<edge from-layer="100" from-port="0" to-layer="101" to-port="1" />
		<edge from-layer="101" from-port="2" to-layer="112" to-port="0" />
		<edge from-layer="101" from-port="2" to-layer="105" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="111" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="104" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="110" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="109" to-port="0" />
		<edge from-layer="104" from-port="1" to-layer="110" to-port="1" />
		<edge from-layer="105" from-port="1" to-layer="106" to-port="0" />
		<edge from-layer="106" from-port="1" to-layer="108" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="108" to-port="1" />
		<edge from-layer="108" from-port="2" to-layer="109" to-port="1" />
		<edge from-layer="109" from-port="2" to-layer="110" to-port="2" />
		<edge from-layer="110" from-port="3" to-layer="111" to-port="1" />
		<edge from-layer="111" from-port="2" to-layer="112" to-port="1" />
		<edge from-layer="112" from-port="2" to-layer="114" to-port="0" />
		<edge from-layer="112" from-port="2" to-layer="113" to-port="0" />
		<edge from-layer="113" from-port="1" to-layer="114" to-port="1" />
		<edge from-layer="114" from-port="2" to-layer="116" to-port="0" />
		<edge from-layer="115" from-port="0" to-layer="116" to-port="1" />
		<edge from-layer="116" from-port="2" to-layer="127" to-port="0" />
		<edge from-layer="116" from-port="2" to-layer="120" to-port="0" />
		<edge from-layer="117" from-port="0" to-layer="126" to-port="0" />
		<edge from-layer="117" from-port="0" to-layer="119" to-port="0" />
		<edge from-layer="118" from-port="0" to-layer="125" to-port="0" />
		<edge from-layer="118" from-port="0" to-layer="124" to-port="0" />
		<edge from-layer="119" from-port="1" to-layer="125" to-port="1" />
		<edge from-layer="120" from-port="1" to-layer="121" to-port="0" />
		<edge from-layer="121" from-port="1" to-layer="123" to-port="0" />
		<edge from-layer="122" from-port="0" to-layer="123" to-port="1" />
		<edge from-layer="123" from-port="2" to-layer="124" to-port="1" />
		<edge from-layer="124" from-port="2" to-layer="125" to-port="2" />
		<edge from-layer="125" from-port="3" to-layer="126" to-port="1" />
		<edge from-layer="126" from-port="2" to-layer="127" to-port="1" />
		<edge from-layer="127" from-port="2" to-layer="129" to-port="0" />
		<edge from-layer="127" from-port="2" to-layer="128" to-port="0" />
		<edge from-layer="128" from-port="1" to-layer="129" to-port="1" />
		<edge from-layer="129" from-port="2" to-layer="130" to-port="1" />
		<edge from-layer="130" from-port="2" to-layer="132" to-port="0" />
		<edge from-layer="130" from-port="2" to-layer="147" to-port="0" />
		<edge from-layer="131" from-port="0" to-layer="132" to-port="1" />
		<edge from-layer="132" from-port="2" to-layer="136" to-port="0" />
		<edge from-layer="132" from-port="2" to-layer="143" to-port="0" />
		<edge from-layer="133" from-port="0" to-layer="142" to-port="0" />
		<edge from-layer="133" from-port="0" to-layer="135" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="141" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="140" to-port="0" />
		<edge from-layer="135" from-port="1" to-layer="141" to-port="1" />
		<edge from-layer="136" from-port="1" to-layer="137" to-port="0" />
		<edge from-layer="137" from-port="1" to-layer="139" to-port="0" />
		<edge from-layer="138" from-port="0" to-layer="139" to-port="1" />
		<edge from-layer="139" from-port="2" to-layer="140" to-port="1" />
		<edge from-layer="140" from-port="2" to-layer="141" to-port="2" />
		<edge from-layer="141" from-port="3" to-layer="142" to-port="1" />
		<edge from-layer="142" from-port="2" to-layer="143" to-port="1" />
		<edge from-layer="143" from-port="2" to-layer="144" to-port="0" />
		<edge from-layer="143" from-port="2" to-layer="145" to-port="0" />
		<edge from-layer="144" from-port="1" to-layer="145" to-port="1" />
		<edge from-layer="145" from-port="2" to-layer="543" to-port="0" />
		<edge from-layer="145" from-port="2" to-layer="553" to-port="0" />
		<edge from-layer="146" from-port="0" to-layer="147" to-port="1" />
		<edge from-layer="147" from-port="2" to-layer="158" to-port="0" />
		<edge from-layer="147" from-port="2" to-layer="151" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="150" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="157" to-port="0" />
		<edge from-layer="149" from-port="0" to-layer="156" to-port="0" />
		<edge from-layer="149" from-port="0" to-layer="155" to-port="0" />
		<edge from-layer="150" from-port="1" to-layer="156" to-port="1" />
		<edge from-layer="151" from-port="1" to-layer="152" to-port="0" />
		<edge from-layer="152" from-port="1" to-layer="154" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="154" to-port="1" />
		<edge from-layer="154" from-port="2" to-layer="155" to-port="1" />
		<edge from-layer="155" from-port="2" to-layer="156" to-port="2" />
		<edge from-layer="156" from-port="3" to-layer="157" to-port="1" />
		<edge from-layer="157" from-port="2" to-layer="158" to-port="1" />
		<edge from-layer="158" from-port="2" to-layer="159" to-port="0" />
		<edge from-layer="158" from-port="2" to-layer="160" to-port="0" />
		<edge from-layer="159" from-port="1" to-layer="160" to-port="1" />
		<edge from-layer="160" from-port="2" to-layer="162" to-port="0" />
		<edge from-layer="161" from-port="0" to-layer="162" to-port="1" />
		<edge from-layer="162" from-port="2" to-layer="173" to-port="0" />
		<edge from-layer="162" from-port="2" to-layer="166" to-port="0" />
		<edge from-layer="163" from-port="0" to-layer="172" to-port="0" />
		<edge from-layer="163" from-port="0" to-layer="165" to-port="0" />
		<edge from-layer="164" from-port="0" to-layer="171" to-port="0" />
		<edge from-layer="164" from-port="0" to-layer="170" to-port="0" />
		<edge from-layer="165" from-port="1" to-layer="171" to-port="1" />
		<edge from-layer="166" from-port="1" to-layer="167" to-port="0" />
		<edge from-layer="167" from-port="1" to-layer="169" to-port="0" />
		<edge from-layer="168" from-port="0" to-layer="169" to-port="1" />
		<edge from-layer="169" from-port="2" to-layer="170" to-port="1" />
		<edge from-layer="170" from-port="2" to-layer="171" to-port="2" />
		<edge from-layer="171" from-port="3" to-layer="172" to-port="1" />
		<edge from-layer="172" from-port="2" to-layer="173" to-port="1" />
		<edge from-layer="173" from-port="2" to-layer="175" to-port="0" />
		<edge from-layer="173" from-port="2" to-layer="174" to-port="0" />
		<edge from-layer="174" from-port="1" to-layer="175" to-port="1" />
		<edge from-layer="175" from-port="2" to-layer="187" to-port="0" />
		<edge from-layer="175" from-port="2" to-layer="177" to-port="0" />
		<edge from-layer="175" from-port="2" to-layer="192" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="789" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="785" to-port="4" />
		<edge from-layer="176" from-port="0" to-layer="785" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="493" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="239" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="783" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="419" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="237" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="779" to-port="4" />
		<edge from-layer="176" from-port="0" to-layer="415" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="779" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="777" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="546" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="774" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="772" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="265" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="864" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="504" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="842" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="843" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="850" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="841" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="262" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="556" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="255" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="839" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="837" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="558" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="549" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="558" to-port="4" />
		<edge from-layer="176" from-port="0" to-layer="791" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="500" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="562" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="808" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="806" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="291" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="565" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="856" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="496" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="286" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="791" to-port="4" />
		<edge from-layer="176" from-port="0" to-layer="857" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="195" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="542" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="197" to-port="4" />
		<edge from-layer="176" from-port="0" to-layer="871" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="326" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="197" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="336" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="328" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="540" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="313" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="310" to-port="4" />
		<edge from-layer="176" from-port="0" to-layer="187" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="955" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="888" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="282" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="274" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="314" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="328" to-port="4" />
		<edge from-layer="176" from-port="0" to-layer="335" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="332" to-port="4" />
		<edge from-layer="176" from-port="0" to-layer="185" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="348" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="350" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="870" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="350" to-port="4" />
		<edge from-layer="176" from-port="0" to-layer="354" to-port="4" />
		<edge from-layer="176" from-port="0" to-layer="305" to-port="4" />
		<edge from-layer="176" from-port="0" to-layer="358" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="542" to-port="4" />
		<edge from-layer="176" from-port="0" to-layer="305" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="303" to-port="0" />
		<edge from-layer="177" from-port="1" to-layer="180" to-port="0" />
		<edge from-layer="178" from-port="0" to-layer="927" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="180" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="937" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="276" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="933" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="276" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="844" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="923" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="855" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="274" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="286" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="282" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="262" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="946" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="284" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="263" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="872" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="263" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="284" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="967" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="266" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="266" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="858" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="869" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="265" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="774" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="336" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="336" to-port="3" />
		<edge from-layer="178" from-port="0" to-layer="335" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="350" to-port="2" />
		<edge from-layer="178" from-port="0" to-layer="305" to-port="2" />
		<edge from-layer="178" from-port="0" to-layer="358" to-port="3" />
		<edge from-layer="178" from-port="0" to-layer="192" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="313" to-port="3" />
		<edge from-layer="178" from-port="0" to-layer="358" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="313" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="335" to-port="3" />
		<edge from-layer="178" from-port="0" to-layer="314" to-port="3" />
		<edge from-layer="178" from-port="0" to-layer="768" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="769" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="314" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="187" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="234" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="328" to-port="2" />
		<edge from-layer="178" from-port="0" to-layer="291" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="291" to-port="3" />
		<edge from-layer="178" from-port="0" to-layer="803" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="813" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="288" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="181" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="288" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="255" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="256" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="841" to-port="4" />
		<edge from-layer="178" from-port="0" to-layer="256" to-port="4" />
		<edge from-layer="179" from-port="0" to-layer="180" to-port="2" />
		<edge from-layer="180" from-port="3" to-layer="181" to-port="0" />
		<edge from-layer="181" from-port="2" to-layer="183" to-port="0" />
		<edge from-layer="182" from-port="0" to-layer="282" to-port="3" />
		<edge from-layer="182" from-port="0" to-layer="973" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="932" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="288" to-port="3" />
		<edge from-layer="182" from-port="0" to-layer="936" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="322" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="286" to-port="3" />
		<edge from-layer="182" from-port="0" to-layer="421" to-port="3" />
		<edge from-layer="182" from-port="0" to-layer="298" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="284" to-port="3" />
		<edge from-layer="182" from-port="0" to-layer="299" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="365" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="945" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="359" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="321" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="966" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="313" to-port="2" />
		<edge from-layer="182" from-port="0" to-layer="344" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="343" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="188" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="804" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="809" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="791" to-port="2" />
		<edge from-layer="182" from-port="0" to-layer="820" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="558" to-port="2" />
		<edge from-layer="182" from-port="0" to-layer="235" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="255" to-port="3" />
		<edge from-layer="182" from-port="0" to-layer="256" to-port="3" />
		<edge from-layer="182" from-port="0" to-layer="785" to-port="2" />
		<edge from-layer="182" from-port="0" to-layer="262" to-port="3" />
		<edge from-layer="182" from-port="0" to-layer="263" to-port="3" />
		<edge from-layer="182" from-port="0" to-layer="197" to-port="2" />
		<edge from-layer="182" from-port="0" to-layer="265" to-port="3" />
		<edge from-layer="182" from-port="0" to-layer="266" to-port="3" />
		<edge from-layer="182" from-port="0" to-layer="926" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="276" to-port="3" />
		<edge from-layer="182" from-port="0" to-layer="779" to-port="2" />
		<edge from-layer="182" from-port="0" to-layer="770" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="884" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="272" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="183" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="922" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="542" to-port="2" />
		<edge from-layer="182" from-port="0" to-layer="274" to-port="3" />
		<edge from-layer="183" from-port="2" to-layer="192" to-port="1" />
		<edge from-layer="183" from-port="2" to-layer="187" to-port="2" />
		<edge from-layer="183" from-port="2" to-layer="188" to-port="0" />
		<edge from-layer="183" from-port="2" to-layer="190" to-port="0" />
		<edge from-layer="184" from-port="0" to-layer="186" to-port="0" />
		<edge from-layer="185" from-port="1" to-layer="186" to-port="1" />
		<edge from-layer="186" from-port="2" to-layer="187" to-port="3" />
		<edge from-layer="187" from-port="5" to-layer="507" to-port="0" />
		<edge from-layer="188" from-port="2" to-layer="192" to-port="2" />
		<edge from-layer="189" from-port="0" to-layer="191" to-port="0" />
		<edge from-layer="190" from-port="1" to-layer="191" to-port="1" />
		<edge from-layer="191" from-port="2" to-layer="192" to-port="3" />
		<edge from-layer="192" from-port="5" to-layer="200" to-port="0" />
		<edge from-layer="192" from-port="5" to-layer="193" to-port="0" />
		<edge from-layer="193" from-port="1" to-layer="499" to-port="0" />
		<edge from-layer="193" from-port="1" to-layer="197" to-port="0" />
		<edge from-layer="193" from-port="1" to-layer="492" to-port="0" />
		<edge from-layer="193" from-port="1" to-layer="495" to-port="0" />
		<edge from-layer="193" from-port="1" to-layer="503" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="196" to-port="0" />
		<edge from-layer="195" from-port="1" to-layer="196" to-port="1" />
		<edge from-layer="196" from-port="2" to-layer="197" to-port="3" />
		<edge from-layer="197" from-port="5" to-layer="199" to-port="0" />
		<edge from-layer="198" from-port="0" to-layer="673" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="355" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="668" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="658" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="603" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="623" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="619" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="612" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="931" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="333" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="608" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="336" to-port="2" />
		<edge from-layer="198" from-port="0" to-layer="872" to-port="0" />
		<edge from-layer="198" from-port="0" to-layer="802" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="808" to-port="4" />
		<edge from-layer="198" from-port="0" to-layer="824" to-port="4" />
		<edge from-layer="198" from-port="0" to-layer="844" to-port="0" />
		<edge from-layer="198" from-port="0" to-layer="971" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="858" to-port="0" />
		<edge from-layer="198" from-port="0" to-layer="957" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="956" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="792" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="956" to-port="0" />
		<edge from-layer="198" from-port="0" to-layer="889" to-port="0" />
		<edge from-layer="198" from-port="0" to-layer="889" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="890" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="921" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="925" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="935" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="677" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="786" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="439" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="436" to-port="0" />
		<edge from-layer="198" from-port="0" to-layer="780" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="753" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="749" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="369" to-port="4" />
		<edge from-layer="198" from-port="0" to-layer="742" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="361" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="738" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="733" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="723" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="593" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="688" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="684" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="233" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="291" to-port="2" />
		<edge from-layer="198" from-port="0" to-layer="311" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="239" to-port="4" />
		<edge from-layer="198" from-port="0" to-layer="314" to-port="2" />
		<edge from-layer="198" from-port="0" to-layer="199" to-port="1" />
		<edge from-layer="199" from-port="2" to-layer="200" to-port="1" />
		<edge from-layer="200" from-port="2" to-layer="202" to-port="0" />
		<edge from-layer="201" from-port="0" to-layer="202" to-port="1" />
		<edge from-layer="202" from-port="2" to-layer="208" to-port="0" />
		<edge from-layer="202" from-port="2" to-layer="373" to-port="0" />
		<edge from-layer="203" from-port="0" to-layer="247" to-port="0" />
		<edge from-layer="204" from-port="0" to-layer="207" to-port="0" />
		<edge from-layer="205" from-port="0" to-layer="207" to-port="1" />
		<edge from-layer="206" from-port="0" to-layer="207" to-port="2" />
		<edge from-layer="207" from-port="3" to-layer="208" to-port="1" />
		<edge from-layer="208" from-port="2" to-layer="210" to-port="0" />
		<edge from-layer="209" from-port="0" to-layer="210" to-port="1" />
		<edge from-layer="210" from-port="2" to-layer="212" to-port="0" />
		<edge from-layer="211" from-port="0" to-layer="212" to-port="1" />
		<edge from-layer="212" from-port="2" to-layer="214" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="214" to-port="1" />
		<edge from-layer="214" from-port="2" to-layer="216" to-port="0" />
		<edge from-layer="215" from-port="0" to-layer="216" to-port="1" />
		<edge from-layer="216" from-port="2" to-layer="226" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="219" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="225" to-port="0" />
		<edge from-layer="218" from-port="0" to-layer="224" to-port="0" />
		<edge from-layer="218" from-port="0" to-layer="223" to-port="1" />
		<edge from-layer="219" from-port="1" to-layer="222" to-port="0" />
		<edge from-layer="220" from-port="0" to-layer="222" to-port="1" />
		<edge from-layer="221" from-port="0" to-layer="222" to-port="2" />
		<edge from-layer="222" from-port="3" to-layer="223" to-port="0" />
		<edge from-layer="222" from-port="4" to-layer="224" to-port="2" />
		<edge from-layer="223" from-port="2" to-layer="224" to-port="1" />
		<edge from-layer="224" from-port="3" to-layer="225" to-port="1" />
		<edge from-layer="225" from-port="2" to-layer="226" to-port="1" />
		<edge from-layer="226" from-port="2" to-layer="228" to-port="0" />
		<edge from-layer="227" from-port="0" to-layer="228" to-port="1" />
		<edge from-layer="228" from-port="2" to-layer="230" to-port="0" />
		<edge from-layer="228" from-port="2" to-layer="229" to-port="0" />
		<edge from-layer="229" from-port="1" to-layer="230" to-port="1" />
		<edge from-layer="230" from-port="2" to-layer="231" to-port="0" />
		<edge from-layer="230" from-port="2" to-layer="239" to-port="0" />
		<edge from-layer="230" from-port="2" to-layer="369" to-port="0" />
		<edge from-layer="231" from-port="1" to-layer="233" to-port="0" />
		<edge from-layer="232" from-port="0" to-layer="233" to-port="2" />
		<edge from-layer="233" from-port="3" to-layer="234" to-port="0" />
		<edge from-layer="234" from-port="2" to-layer="235" to-port="0" />
		<edge from-layer="235" from-port="2" to-layer="365" to-port="0" />
		<edge from-layer="235" from-port="2" to-layer="367" to-port="0" />
		<edge from-layer="235" from-port="2" to-layer="239" to-port="2" />
		<edge from-layer="235" from-port="2" to-layer="369" to-port="1" />
		<edge from-layer="236" from-port="0" to-layer="238" to-port="0" />
		<edge from-layer="237" from-port="1" to-layer="238" to-port="1" />
		<edge from-layer="238" from-port="2" to-layer="239" to-port="3" />
		<edge from-layer="239" from-port="5" to-layer="363" to-port="1" />
		<edge from-layer="239" from-port="5" to-layer="270" to-port="1" />
		<edge from-layer="239" from-port="5" to-layer="241" to-port="0" />
		<edge from-layer="240" from-port="0" to-layer="241" to-port="1" />
		<edge from-layer="241" from-port="2" to-layer="244" to-port="0" />
		<edge from-layer="242" from-port="0" to-layer="244" to-port="1" />
		<edge from-layer="243" from-port="0" to-layer="244" to-port="2" />
		<edge from-layer="244" from-port="5" to-layer="359" to-port="0" />
		<edge from-layer="244" from-port="4" to-layer="272" to-port="0" />
		<edge from-layer="244" from-port="3" to-layer="246" to-port="0" />
		<edge from-layer="245" from-port="0" to-layer="246" to-port="1" />
		<edge from-layer="246" from-port="2" to-layer="247" to-port="1" />
		<edge from-layer="247" from-port="2" to-layer="248" to-port="0" />
		<edge from-layer="248" from-port="1" to-layer="270" to-port="0" />
		<edge from-layer="248" from-port="1" to-layer="250" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="421" to-port="2" />
		<edge from-layer="249" from-port="0" to-layer="354" to-port="1" />
		<edge from-layer="249" from-port="0" to-layer="330" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="332" to-port="1" />
		<edge from-layer="249" from-port="0" to-layer="250" to-port="1" />
		<edge from-layer="249" from-port="0" to-layer="310" to-port="1" />
		<edge from-layer="249" from-port="0" to-layer="352" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="271" to-port="1" />
		<edge from-layer="249" from-port="0" to-layer="308" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="335" to-port="2" />
		<edge from-layer="250" from-port="2" to-layer="252" to-port="0" />
		<edge from-layer="251" from-port="0" to-layer="252" to-port="1" />
		<edge from-layer="252" from-port="2" to-layer="253" to-port="0" />
		<edge from-layer="253" from-port="1" to-layer="255" to-port="0" />
		<edge from-layer="253" from-port="1" to-layer="256" to-port="0" />
		<edge from-layer="254" from-port="0" to-layer="288" to-port="2" />
		<edge from-layer="254" from-port="0" to-layer="256" to-port="2" />
		<edge from-layer="254" from-port="0" to-layer="266" to-port="2" />
		<edge from-layer="254" from-port="0" to-layer="265" to-port="2" />
		<edge from-layer="254" from-port="0" to-layer="263" to-port="2" />
		<edge from-layer="254" from-port="0" to-layer="262" to-port="2" />
		<edge from-layer="254" from-port="0" to-layer="276" to-port="2" />
		<edge from-layer="254" from-port="0" to-layer="255" to-port="2" />
		<edge from-layer="254" from-port="0" to-layer="439" to-port="2" />
		<edge from-layer="254" from-port="0" to-layer="286" to-port="2" />
		<edge from-layer="254" from-port="0" to-layer="274" to-port="2" />
		<edge from-layer="254" from-port="0" to-layer="282" to-port="2" />
		<edge from-layer="254" from-port="0" to-layer="284" to-port="2" />
		<edge from-layer="255" from-port="5" to-layer="257" to-port="1" />
		<edge from-layer="255" from-port="5" to-layer="341" to-port="0" />
		<edge from-layer="256" from-port="5" to-layer="257" to-port="0" />
		<edge from-layer="256" from-port="5" to-layer="275" to-port="0" />
		<edge from-layer="257" from-port="2" to-layer="261" to-port="0" />
		<edge from-layer="258" from-port="0" to-layer="261" to-port="1" />
		<edge from-layer="259" from-port="0" to-layer="261" to-port="2" />
		<edge from-layer="260" from-port="0" to-layer="261" to-port="3" />
		<edge from-layer="261" from-port="4" to-layer="263" to-port="0" />
		<edge from-layer="261" from-port="4" to-layer="262" to-port="0" />
		<edge from-layer="262" from-port="5" to-layer="319" to-port="0" />
		<edge from-layer="262" from-port="5" to-layer="264" to-port="1" />
		<edge from-layer="263" from-port="5" to-layer="283" to-port="0" />
		<edge from-layer="263" from-port="5" to-layer="264" to-port="0" />
		<edge from-layer="264" from-port="2" to-layer="266" to-port="0" />
		<edge from-layer="264" from-port="2" to-layer="265" to-port="0" />
		<edge from-layer="265" from-port="5" to-layer="267" to-port="1" />
		<edge from-layer="265" from-port="5" to-layer="296" to-port="0" />
		<edge from-layer="266" from-port="5" to-layer="287" to-port="0" />
		<edge from-layer="266" from-port="5" to-layer="267" to-port="0" />
		<edge from-layer="267" from-port="2" to-layer="269" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="269" to-port="1" />
		<edge from-layer="269" from-port="2" to-layer="290" to-port="0" />
		<edge from-layer="270" from-port="2" to-layer="271" to-port="0" />
		<edge from-layer="271" from-port="2" to-layer="273" to-port="0" />
		<edge from-layer="272" from-port="2" to-layer="273" to-port="1" />
		<edge from-layer="273" from-port="2" to-layer="274" to-port="0" />
		<edge from-layer="273" from-port="2" to-layer="276" to-port="0" />
		<edge from-layer="274" from-port="5" to-layer="342" to-port="1" />
		<edge from-layer="274" from-port="5" to-layer="275" to-port="1" />
		<edge from-layer="275" from-port="2" to-layer="277" to-port="0" />
		<edge from-layer="276" from-port="5" to-layer="277" to-port="1" />
		<edge from-layer="277" from-port="2" to-layer="281" to-port="0" />
		<edge from-layer="278" from-port="0" to-layer="281" to-port="1" />
		<edge from-layer="279" from-port="0" to-layer="281" to-port="2" />
		<edge from-layer="280" from-port="0" to-layer="281" to-port="3" />
		<edge from-layer="281" from-port="4" to-layer="282" to-port="0" />
		<edge from-layer="281" from-port="4" to-layer="284" to-port="0" />
		<edge from-layer="282" from-port="5" to-layer="283" to-port="1" />
		<edge from-layer="282" from-port="5" to-layer="320" to-port="1" />
		<edge from-layer="283" from-port="2" to-layer="285" to-port="0" />
		<edge from-layer="284" from-port="5" to-layer="285" to-port="1" />
		<edge from-layer="285" from-port="2" to-layer="286" to-port="0" />
		<edge from-layer="285" from-port="2" to-layer="288" to-port="0" />
		<edge from-layer="286" from-port="5" to-layer="287" to-port="1" />
		<edge from-layer="286" from-port="5" to-layer="297" to-port="1" />
		<edge from-layer="287" from-port="2" to-layer="289" to-port="0" />
		<edge from-layer="288" from-port="5" to-layer="289" to-port="1" />
		<edge from-layer="289" from-port="2" to-layer="290" to-port="1" />
		<edge from-layer="290" from-port="2" to-layer="299" to-port="0" />
		<edge from-layer="290" from-port="2" to-layer="291" to-port="0" />
		<edge from-layer="291" from-port="5" to-layer="295" to-port="0" />
		<edge from-layer="292" from-port="0" to-layer="295" to-port="1" />
		<edge from-layer="293" from-port="0" to-layer="295" to-port="2" />
		<edge from-layer="294" from-port="0" to-layer="295" to-port="3" />
		<edge from-layer="295" from-port="4" to-layer="296" to-port="1" />
		<edge from-layer="296" from-port="2" to-layer="297" to-port="0" />
		<edge from-layer="297" from-port="2" to-layer="298" to-port="0" />
		<edge from-layer="298" from-port="2" to-layer="300" to-port="0" />
		<edge from-layer="299" from-port="2" to-layer="300" to-port="1" />
		<edge from-layer="300" from-port="2" to-layer="301" to-port="0" />
		<edge from-layer="300" from-port="2" to-layer="312" to-port="0" />
		<edge from-layer="301" from-port="1" to-layer="310" to-port="0" />
		<edge from-layer="301" from-port="1" to-layer="305" to-port="0" />
		<edge from-layer="302" from-port="0" to-layer="304" to-port="0" />
		<edge from-layer="303" from-port="1" to-layer="304" to-port="1" />
		<edge from-layer="304" from-port="2" to-layer="305" to-port="3" />
		<edge from-layer="305" from-port="5" to-layer="311" to-port="0" />
		<edge from-layer="306" from-port="0" to-layer="310" to-port="2" />
		<edge from-layer="306" from-port="0" to-layer="332" to-port="2" />
		<edge from-layer="306" from-port="0" to-layer="354" to-port="2" />
		<edge from-layer="307" from-port="0" to-layer="309" to-port="0" />
		<edge from-layer="308" from-port="1" to-layer="309" to-port="1" />
		<edge from-layer="309" from-port="2" to-layer="310" to-port="3" />
		<edge from-layer="310" from-port="5" to-layer="311" to-port="2" />
		<edge from-layer="311" from-port="3" to-layer="312" to-port="1" />
		<edge from-layer="312" from-port="2" to-layer="313" to-port="0" />
		<edge from-layer="313" from-port="5" to-layer="322" to-port="0" />
		<edge from-layer="313" from-port="5" to-layer="314" to-port="0" />
		<edge from-layer="314" from-port="5" to-layer="318" to-port="0" />
		<edge from-layer="315" from-port="0" to-layer="318" to-port="1" />
		<edge from-layer="316" from-port="0" to-layer="318" to-port="2" />
		<edge from-layer="317" from-port="0" to-layer="318" to-port="3" />
		<edge from-layer="318" from-port="4" to-layer="319" to-port="1" />
		<edge from-layer="319" from-port="2" to-layer="320" to-port="0" />
		<edge from-layer="320" from-port="2" to-layer="321" to-port="0" />
		<edge from-layer="321" from-port="2" to-layer="323" to-port="0" />
		<edge from-layer="322" from-port="2" to-layer="323" to-port="1" />
		<edge from-layer="323" from-port="2" to-layer="334" to-port="0" />
		<edge from-layer="323" from-port="2" to-layer="324" to-port="0" />
		<edge from-layer="324" from-port="1" to-layer="332" to-port="0" />
		<edge from-layer="324" from-port="1" to-layer="328" to-port="0" />
		<edge from-layer="325" from-port="0" to-layer="327" to-port="0" />
		<edge from-layer="326" from-port="1" to-layer="327" to-port="1" />
		<edge from-layer="327" from-port="2" to-layer="328" to-port="3" />
		<edge from-layer="328" from-port="5" to-layer="333" to-port="0" />
		<edge from-layer="329" from-port="0" to-layer="331" to-port="0" />
		<edge from-layer="330" from-port="1" to-layer="331" to-port="1" />
		<edge from-layer="331" from-port="2" to-layer="332" to-port="3" />
		<edge from-layer="332" from-port="5" to-layer="333" to-port="2" />
		<edge from-layer="333" from-port="3" to-layer="334" to-port="1" />
		<edge from-layer="334" from-port="2" to-layer="335" to-port="0" />
		<edge from-layer="335" from-port="5" to-layer="336" to-port="0" />
		<edge from-layer="335" from-port="5" to-layer="344" to-port="0" />
		<edge from-layer="336" from-port="5" to-layer="340" to-port="0" />
		<edge from-layer="337" from-port="0" to-layer="340" to-port="1" />
		<edge from-layer="338" from-port="0" to-layer="340" to-port="2" />
		<edge from-layer="339" from-port="0" to-layer="340" to-port="3" />
		<edge from-layer="340" from-port="4" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="342" to-port="0" />
		<edge from-layer="342" from-port="2" to-layer="343" to-port="0" />
		<edge from-layer="343" from-port="2" to-layer="345" to-port="0" />
		<edge from-layer="344" from-port="2" to-layer="345" to-port="1" />
		<edge from-layer="345" from-port="2" to-layer="356" to-port="0" />
		<edge from-layer="345" from-port="2" to-layer="346" to-port="0" />
		<edge from-layer="346" from-port="1" to-layer="354" to-port="0" />
		<edge from-layer="346" from-port="1" to-layer="350" to-port="0" />
		<edge from-layer="347" from-port="0" to-layer="349" to-port="0" />
		<edge from-layer="348" from-port="1" to-layer="349" to-port="1" />
		<edge from-layer="349" from-port="2" to-layer="350" to-port="3" />
		<edge from-layer="350" from-port="5" to-layer="355" to-port="0" />
		<edge from-layer="351" from-port="0" to-layer="353" to-port="0" />
		<edge from-layer="352" from-port="1" to-layer="353" to-port="1" />
		<edge from-layer="353" from-port="2" to-layer="354" to-port="3" />
		<edge from-layer="354" from-port="5" to-layer="355" to-port="2" />
		<edge from-layer="355" from-port="3" to-layer="356" to-port="1" />
		<edge from-layer="356" from-port="2" to-layer="358" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="358" to-port="2" />
		<edge from-layer="358" from-port="5" to-layer="360" to-port="0" />
		<edge from-layer="359" from-port="2" to-layer="360" to-port="1" />
		<edge from-layer="360" from-port="2" to-layer="361" to-port="0" />
		<edge from-layer="361" from-port="2" to-layer="364" to-port="0" />
		<edge from-layer="362" from-port="0" to-layer="363" to-port="0" />
		<edge from-layer="363" from-port="2" to-layer="364" to-port="1" />
		<edge from-layer="364" from-port="2" to-layer="370" to-port="0" />
		<edge from-layer="365" from-port="2" to-layer="369" to-port="2" />
		<edge from-layer="366" from-port="0" to-layer="368" to-port="0" />
		<edge from-layer="367" from-port="1" to-layer="368" to-port="1" />
		<edge from-layer="368" from-port="2" to-layer="369" to-port="3" />
		<edge from-layer="369" from-port="5" to-layer="370" to-port="1" />
		<edge from-layer="370" from-port="2" to-layer="372" to-port="0" />
		<edge from-layer="371" from-port="0" to-layer="372" to-port="1" />
		<edge from-layer="372" from-port="2" to-layer="373" to-port="1" />
		<edge from-layer="373" from-port="2" to-layer="380" to-port="0" />
		<edge from-layer="373" from-port="2" to-layer="399" to-port="0" />
		<edge from-layer="374" from-port="0" to-layer="398" to-port="0" />
		<edge from-layer="375" from-port="0" to-layer="387" to-port="0" />
		<edge from-layer="376" from-port="0" to-layer="379" to-port="0" />
		<edge from-layer="377" from-port="0" to-layer="379" to-port="1" />
		<edge from-layer="378" from-port="0" to-layer="379" to-port="2" />
		<edge from-layer="379" from-port="3" to-layer="380" to-port="1" />
		<edge from-layer="380" from-port="2" to-layer="382" to-port="0" />
		<edge from-layer="381" from-port="0" to-layer="382" to-port="1" />
		<edge from-layer="382" from-port="2" to-layer="384" to-port="0" />
		<edge from-layer="383" from-port="0" to-layer="384" to-port="1" />
		<edge from-layer="384" from-port="2" to-layer="386" to-port="0" />
		<edge from-layer="385" from-port="0" to-layer="386" to-port="1" />
		<edge from-layer="386" from-port="2" to-layer="387" to-port="1" />
		<edge from-layer="387" from-port="2" to-layer="389" to-port="0" />
		<edge from-layer="387" from-port="2" to-layer="393" to-port="0" />
		<edge from-layer="388" from-port="0" to-layer="389" to-port="1" />
		<edge from-layer="388" from-port="0" to-layer="480" to-port="1" />
		<edge from-layer="389" from-port="2" to-layer="390" to-port="0" />
		<edge from-layer="390" from-port="1" to-layer="392" to-port="0" />
		<edge from-layer="391" from-port="0" to-layer="482" to-port="1" />
		<edge from-layer="391" from-port="0" to-layer="392" to-port="1" />
		<edge from-layer="392" from-port="2" to-layer="393" to-port="1" />
		<edge from-layer="393" from-port="2" to-layer="395" to-port="0" />
		<edge from-layer="394" from-port="0" to-layer="901" to-port="1" />
		<edge from-layer="394" from-port="0" to-layer="665" to-port="1" />
		<edge from-layer="394" from-port="0" to-layer="903" to-port="1" />
		<edge from-layer="394" from-port="0" to-layer="395" to-port="1" />
		<edge from-layer="394" from-port="0" to-layer="912" to-port="1" />
		<edge from-layer="394" from-port="0" to-layer="484" to-port="1" />
		<edge from-layer="394" from-port="0" to-layer="914" to-port="1" />
		<edge from-layer="394" from-port="0" to-layer="720" to-port="1" />
		<edge from-layer="394" from-port="0" to-layer="590" to-port="1" />
		<edge from-layer="394" from-port="0" to-layer="600" to-port="1" />
		<edge from-layer="394" from-port="0" to-layer="730" to-port="1" />
		<edge from-layer="394" from-port="0" to-layer="655" to-port="1" />
		<edge from-layer="395" from-port="2" to-layer="397" to-port="0" />
		<edge from-layer="396" from-port="0" to-layer="397" to-port="1" />
		<edge from-layer="397" from-port="2" to-layer="398" to-port="1" />
		<edge from-layer="398" from-port="2" to-layer="399" to-port="1" />
		<edge from-layer="399" from-port="2" to-layer="465" to-port="0" />
		<edge from-layer="399" from-port="2" to-layer="405" to-port="0" />
		<edge from-layer="400" from-port="0" to-layer="464" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="404" to-port="0" />
		<edge from-layer="402" from-port="0" to-layer="404" to-port="1" />
		<edge from-layer="403" from-port="0" to-layer="404" to-port="2" />
		<edge from-layer="404" from-port="3" to-layer="405" to-port="1" />
		<edge from-layer="405" from-port="2" to-layer="407" to-port="0" />
		<edge from-layer="406" from-port="0" to-layer="407" to-port="1" />
		<edge from-layer="407" from-port="2" to-layer="409" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="409" to-port="1" />
		<edge from-layer="409" from-port="2" to-layer="411" to-port="0" />
		<edge from-layer="409" from-port="2" to-layer="412" to-port="0" />
		<edge from-layer="410" from-port="0" to-layer="411" to-port="1" />
		<edge from-layer="411" from-port="2" to-layer="422" to-port="0" />
		<edge from-layer="412" from-port="1" to-layer="418" to-port="0" />
		<edge from-layer="412" from-port="1" to-layer="414" to-port="0" />
		<edge from-layer="413" from-port="0" to-layer="414" to-port="2" />
		<edge from-layer="414" from-port="3" to-layer="415" to-port="0" />
		<edge from-layer="415" from-port="2" to-layer="421" to-port="0" />
		<edge from-layer="415" from-port="2" to-layer="460" to-port="0" />
		<edge from-layer="416" from-port="0" to-layer="653" to-port="2" />
		<edge from-layer="416" from-port="0" to-layer="495" to-port="1" />
		<edge from-layer="416" from-port="0" to-layer="663" to-port="2" />
		<edge from-layer="416" from-port="0" to-layer="598" to-port="2" />
		<edge from-layer="416" from-port="0" to-layer="718" to-port="2" />
		<edge from-layer="416" from-port="0" to-layer="588" to-port="2" />
		<edge from-layer="416" from-port="0" to-layer="418" to-port="1" />
		<edge from-layer="416" from-port="0" to-layer="728" to-port="2" />
		<edge from-layer="417" from-port="0" to-layer="418" to-port="2" />
		<edge from-layer="418" from-port="3" to-layer="419" to-port="0" />
		<edge from-layer="419" from-port="2" to-layer="421" to-port="1" />
		<edge from-layer="419" from-port="2" to-layer="460" to-port="1" />
		<edge from-layer="420" from-port="0" to-layer="421" to-port="4" />
		<edge from-layer="421" from-port="5" to-layer="422" to-port="1" />
		<edge from-layer="422" from-port="2" to-layer="425" to-port="0" />
		<edge from-layer="423" from-port="0" to-layer="425" to-port="1" />
		<edge from-layer="424" from-port="0" to-layer="425" to-port="2" />
		<edge from-layer="425" from-port="5" to-layer="453" to-port="0" />
		<edge from-layer="425" from-port="4" to-layer="446" to-port="0" />
		<edge from-layer="425" from-port="3" to-layer="427" to-port="0" />
		<edge from-layer="426" from-port="0" to-layer="427" to-port="1" />
		<edge from-layer="427" from-port="2" to-layer="429" to-port="0" />
		<edge from-layer="427" from-port="2" to-layer="431" to-port="0" />
		<edge from-layer="428" from-port="0" to-layer="429" to-port="1" />
		<edge from-layer="429" from-port="2" to-layer="444" to-port="0" />
		<edge from-layer="430" from-port="0" to-layer="442" to-port="0" />
		<edge from-layer="431" from-port="1" to-layer="434" to-port="0" />
		<edge from-layer="432" from-port="0" to-layer="434" to-port="1" />
		<edge from-layer="433" from-port="0" to-layer="434" to-port="2" />
		<edge from-layer="434" from-port="3" to-layer="439" to-port="0" />
		<edge from-layer="435" from-port="0" to-layer="437" to-port="0" />
		<edge from-layer="436" from-port="1" to-layer="437" to-port="1" />
		<edge from-layer="437" from-port="2" to-layer="439" to-port="3" />
		<edge from-layer="438" from-port="0" to-layer="439" to-port="4" />
		<edge from-layer="439" from-port="5" to-layer="440" to-port="0" />
		<edge from-layer="440" from-port="1" to-layer="441" to-port="0" />
		<edge from-layer="441" from-port="1" to-layer="442" to-port="1" />
		<edge from-layer="442" from-port="2" to-layer="443" to-port="0" />
		<edge from-layer="443" from-port="1" to-layer="449" to-port="1" />
		<edge from-layer="443" from-port="1" to-layer="444" to-port="1" />
		<edge from-layer="444" from-port="2" to-layer="450" to-port="0" />
		<edge from-layer="445" from-port="0" to-layer="446" to-port="1" />
		<edge from-layer="446" from-port="2" to-layer="448" to-port="0" />
		<edge from-layer="447" from-port="0" to-layer="448" to-port="1" />
		<edge from-layer="448" from-port="2" to-layer="449" to-port="0" />
		<edge from-layer="449" from-port="2" to-layer="450" to-port="1" />
		<edge from-layer="450" from-port="2" to-layer="451" to-port="0" />
		<edge from-layer="451" from-port="1" to-layer="456" to-port="0" />
		<edge from-layer="452" from-port="0" to-layer="453" to-port="1" />
		<edge from-layer="453" from-port="2" to-layer="455" to-port="0" />
		<edge from-layer="454" from-port="0" to-layer="455" to-port="1" />
		<edge from-layer="455" from-port="2" to-layer="456" to-port="1" />
		<edge from-layer="456" from-port="2" to-layer="458" to-port="0" />
		<edge from-layer="457" from-port="0" to-layer="458" to-port="1" />
		<edge from-layer="458" from-port="2" to-layer="461" to-port="0" />
		<edge from-layer="459" from-port="0" to-layer="460" to-port="2" />
		<edge from-layer="460" from-port="3" to-layer="461" to-port="1" />
		<edge from-layer="461" from-port="2" to-layer="463" to-port="0" />
		<edge from-layer="462" from-port="0" to-layer="463" to-port="1" />
		<edge from-layer="463" from-port="2" to-layer="464" to-port="1" />
		<edge from-layer="464" from-port="2" to-layer="465" to-port="1" />
		<edge from-layer="465" from-port="2" to-layer="488" to-port="0" />
		<edge from-layer="465" from-port="2" to-layer="472" to-port="0" />
		<edge from-layer="466" from-port="0" to-layer="487" to-port="0" />
		<edge from-layer="467" from-port="0" to-layer="479" to-port="0" />
		<edge from-layer="468" from-port="0" to-layer="471" to-port="0" />
		<edge from-layer="469" from-port="0" to-layer="471" to-port="1" />
		<edge from-layer="470" from-port="0" to-layer="471" to-port="2" />
		<edge from-layer="471" from-port="3" to-layer="472" to-port="1" />
		<edge from-layer="472" from-port="2" to-layer="474" to-port="0" />
		<edge from-layer="473" from-port="0" to-layer="474" to-port="1" />
		<edge from-layer="474" from-port="2" to-layer="476" to-port="0" />
		<edge from-layer="475" from-port="0" to-layer="476" to-port="1" />
		<edge from-layer="476" from-port="2" to-layer="478" to-port="0" />
		<edge from-layer="477" from-port="0" to-layer="478" to-port="1" />
		<edge from-layer="478" from-port="2" to-layer="479" to-port="1" />
		<edge from-layer="479" from-port="2" to-layer="480" to-port="0" />
		<edge from-layer="479" from-port="2" to-layer="483" to-port="0" />
		<edge from-layer="480" from-port="2" to-layer="481" to-port="0" />
		<edge from-layer="481" from-port="1" to-layer="482" to-port="0" />
		<edge from-layer="482" from-port="2" to-layer="483" to-port="1" />
		<edge from-layer="483" from-port="2" to-layer="484" to-port="0" />
		<edge from-layer="484" from-port="2" to-layer="486" to-port="0" />
		<edge from-layer="485" from-port="0" to-layer="486" to-port="1" />
		<edge from-layer="486" from-port="2" to-layer="487" to-port="1" />
		<edge from-layer="487" from-port="2" to-layer="488" to-port="1" />
		<edge from-layer="488" from-port="2" to-layer="490" to-port="0" />
		<edge from-layer="489" from-port="0" to-layer="490" to-port="1" />
		<edge from-layer="490" from-port="2" to-layer="506" to-port="0" />
		<edge from-layer="491" from-port="0" to-layer="492" to-port="2" />
		<edge from-layer="492" from-port="3" to-layer="493" to-port="0" />
		<edge from-layer="493" from-port="2" to-layer="505" to-port="0" />
		<edge from-layer="494" from-port="0" to-layer="495" to-port="2" />
		<edge from-layer="495" from-port="3" to-layer="496" to-port="0" />
		<edge from-layer="496" from-port="2" to-layer="505" to-port="1" />
		<edge from-layer="497" from-port="0" to-layer="662" to-port="1" />
		<edge from-layer="497" from-port="0" to-layer="597" to-port="1" />
		<edge from-layer="497" from-port="0" to-layer="561" to-port="1" />
		<edge from-layer="497" from-port="0" to-layer="727" to-port="1" />
		<edge from-layer="497" from-port="0" to-layer="887" to-port="1" />
		<edge from-layer="497" from-port="0" to-layer="954" to-port="1" />
		<edge from-layer="497" from-port="0" to-layer="545" to-port="1" />
		<edge from-layer="497" from-port="0" to-layer="499" to-port="1" />
		<edge from-layer="498" from-port="0" to-layer="499" to-port="2" />
		<edge from-layer="499" from-port="3" to-layer="500" to-port="0" />
		<edge from-layer="500" from-port="2" to-layer="505" to-port="2" />
		<edge from-layer="501" from-port="0" to-layer="503" to-port="1" />
		<edge from-layer="501" from-port="0" to-layer="717" to-port="1" />
		<edge from-layer="501" from-port="0" to-layer="564" to-port="1" />
		<edge from-layer="501" from-port="0" to-layer="548" to-port="1" />
		<edge from-layer="501" from-port="0" to-layer="587" to-port="1" />
		<edge from-layer="501" from-port="0" to-layer="652" to-port="1" />
		<edge from-layer="502" from-port="0" to-layer="503" to-port="2" />
		<edge from-layer="503" from-port="3" to-layer="504" to-port="0" />
		<edge from-layer="504" from-port="2" to-layer="505" to-port="3" />
		<edge from-layer="505" from-port="4" to-layer="506" to-port="1" />
		<edge from-layer="506" from-port="2" to-layer="507" to-port="1" />
		<edge from-layer="507" from-port="2" to-layer="509" to-port="0" />
		<edge from-layer="508" from-port="0" to-layer="509" to-port="1" />
		<edge from-layer="509" from-port="2" to-layer="520" to-port="0" />
		<edge from-layer="509" from-port="2" to-layer="513" to-port="0" />
		<edge from-layer="510" from-port="0" to-layer="512" to-port="0" />
		<edge from-layer="510" from-port="0" to-layer="519" to-port="0" />
		<edge from-layer="511" from-port="0" to-layer="517" to-port="0" />
		<edge from-layer="511" from-port="0" to-layer="518" to-port="0" />
		<edge from-layer="512" from-port="1" to-layer="518" to-port="1" />
		<edge from-layer="513" from-port="1" to-layer="514" to-port="0" />
		<edge from-layer="514" from-port="1" to-layer="516" to-port="0" />
		<edge from-layer="515" from-port="0" to-layer="516" to-port="1" />
		<edge from-layer="516" from-port="2" to-layer="517" to-port="1" />
		<edge from-layer="517" from-port="2" to-layer="518" to-port="2" />
		<edge from-layer="518" from-port="3" to-layer="519" to-port="1" />
		<edge from-layer="519" from-port="2" to-layer="520" to-port="1" />
		<edge from-layer="520" from-port="2" to-layer="522" to-port="0" />
		<edge from-layer="520" from-port="2" to-layer="521" to-port="0" />
		<edge from-layer="521" from-port="1" to-layer="522" to-port="1" />
		<edge from-layer="522" from-port="2" to-layer="524" to-port="0" />
		<edge from-layer="523" from-port="0" to-layer="524" to-port="1" />
		<edge from-layer="524" from-port="2" to-layer="535" to-port="0" />
		<edge from-layer="524" from-port="2" to-layer="528" to-port="0" />
		<edge from-layer="525" from-port="0" to-layer="527" to-port="0" />
		<edge from-layer="525" from-port="0" to-layer="534" to-port="0" />
		<edge from-layer="526" from-port="0" to-layer="532" to-port="0" />
		<edge from-layer="526" from-port="0" to-layer="533" to-port="0" />
		<edge from-layer="527" from-port="1" to-layer="533" to-port="1" />
		<edge from-layer="528" from-port="1" to-layer="529" to-port="0" />
		<edge from-layer="529" from-port="1" to-layer="531" to-port="0" />
		<edge from-layer="530" from-port="0" to-layer="531" to-port="1" />
		<edge from-layer="531" from-port="2" to-layer="532" to-port="1" />
		<edge from-layer="532" from-port="2" to-layer="533" to-port="2" />
		<edge from-layer="533" from-port="3" to-layer="534" to-port="1" />
		<edge from-layer="534" from-port="2" to-layer="535" to-port="1" />
		<edge from-layer="535" from-port="2" to-layer="536" to-port="0" />
		<edge from-layer="535" from-port="2" to-layer="537" to-port="0" />
		<edge from-layer="536" from-port="1" to-layer="537" to-port="1" />
		<edge from-layer="537" from-port="2" to-layer="538" to-port="0" />
		<edge from-layer="537" from-port="2" to-layer="701" to-port="0" />
		<edge from-layer="537" from-port="2" to-layer="552" to-port="0" />
		<edge from-layer="538" from-port="1" to-layer="542" to-port="0" />
		<edge from-layer="539" from-port="0" to-layer="541" to-port="0" />
		<edge from-layer="540" from-port="1" to-layer="541" to-port="1" />
		<edge from-layer="541" from-port="2" to-layer="542" to-port="3" />
		<edge from-layer="542" from-port="5" to-layer="551" to-port="0" />
		<edge from-layer="543" from-port="1" to-layer="548" to-port="0" />
		<edge from-layer="543" from-port="1" to-layer="545" to-port="0" />
		<edge from-layer="544" from-port="0" to-layer="545" to-port="2" />
		<edge from-layer="545" from-port="3" to-layer="546" to-port="0" />
		<edge from-layer="546" from-port="2" to-layer="550" to-port="0" />
		<edge from-layer="547" from-port="0" to-layer="548" to-port="2" />
		<edge from-layer="548" from-port="3" to-layer="549" to-port="0" />
		<edge from-layer="549" from-port="2" to-layer="550" to-port="1" />
		<edge from-layer="550" from-port="2" to-layer="551" to-port="1" />
		<edge from-layer="551" from-port="2" to-layer="552" to-port="1" />
		<edge from-layer="552" from-port="2" to-layer="553" to-port="1" />
		<edge from-layer="553" from-port="2" to-layer="636" to-port="0" />
		<edge from-layer="553" from-port="2" to-layer="568" to-port="0" />
		<edge from-layer="553" from-port="2" to-layer="554" to-port="0" />
		<edge from-layer="554" from-port="1" to-layer="558" to-port="0" />
		<edge from-layer="555" from-port="0" to-layer="557" to-port="0" />
		<edge from-layer="556" from-port="1" to-layer="557" to-port="1" />
		<edge from-layer="557" from-port="2" to-layer="558" to-port="3" />
		<edge from-layer="558" from-port="5" to-layer="567" to-port="0" />
		<edge from-layer="559" from-port="1" to-layer="564" to-port="0" />
		<edge from-layer="559" from-port="1" to-layer="561" to-port="0" />
		<edge from-layer="560" from-port="0" to-layer="561" to-port="2" />
		<edge from-layer="561" from-port="3" to-layer="562" to-port="0" />
		<edge from-layer="562" from-port="2" to-layer="566" to-port="0" />
		<edge from-layer="563" from-port="0" to-layer="564" to-port="2" />
		<edge from-layer="564" from-port="3" to-layer="565" to-port="0" />
		<edge from-layer="565" from-port="2" to-layer="566" to-port="1" />
		<edge from-layer="566" from-port="2" to-layer="567" to-port="1" />
		<edge from-layer="567" from-port="2" to-layer="568" to-port="1" />
		<edge from-layer="568" from-port="2" to-layer="569" to-port="1" />
		<edge from-layer="569" from-port="2" to-layer="571" to-port="0" />
		<edge from-layer="570" from-port="0" to-layer="571" to-port="1" />
		<edge from-layer="571" from-port="2" to-layer="582" to-port="0" />
		<edge from-layer="571" from-port="2" to-layer="575" to-port="0" />
		<edge from-layer="572" from-port="0" to-layer="574" to-port="0" />
		<edge from-layer="572" from-port="0" to-layer="581" to-port="0" />
		<edge from-layer="573" from-port="0" to-layer="580" to-port="0" />
		<edge from-layer="573" from-port="0" to-layer="579" to-port="0" />
		<edge from-layer="574" from-port="1" to-layer="580" to-port="1" />
		<edge from-layer="575" from-port="1" to-layer="576" to-port="0" />
		<edge from-layer="576" from-port="1" to-layer="578" to-port="0" />
		<edge from-layer="577" from-port="0" to-layer="578" to-port="1" />
		<edge from-layer="578" from-port="2" to-layer="579" to-port="1" />
		<edge from-layer="579" from-port="2" to-layer="580" to-port="2" />
		<edge from-layer="580" from-port="3" to-layer="581" to-port="1" />
		<edge from-layer="581" from-port="2" to-layer="582" to-port="1" />
		<edge from-layer="582" from-port="2" to-layer="584" to-port="0" />
		<edge from-layer="582" from-port="2" to-layer="583" to-port="0" />
		<edge from-layer="583" from-port="1" to-layer="584" to-port="1" />
		<edge from-layer="584" from-port="2" to-layer="781" to-port="0" />
		<edge from-layer="584" from-port="2" to-layer="585" to-port="0" />
		<edge from-layer="585" from-port="1" to-layer="779" to-port="0" />
		<edge from-layer="585" from-port="1" to-layer="597" to-port="0" />
		<edge from-layer="585" from-port="1" to-layer="587" to-port="0" />
		<edge from-layer="586" from-port="0" to-layer="587" to-port="2" />
		<edge from-layer="587" from-port="3" to-layer="588" to-port="1" />
		<edge from-layer="587" from-port="3" to-layer="843" to-port="0" />
		<edge from-layer="587" from-port="3" to-layer="836" to-port="1" />
		<edge from-layer="587" from-port="3" to-layer="591" to-port="0" />
		<edge from-layer="588" from-port="3" to-layer="589" to-port="0" />
		<edge from-layer="589" from-port="1" to-layer="590" to-port="0" />
		<edge from-layer="590" from-port="2" to-layer="592" to-port="0" />
		<edge from-layer="591" from-port="1" to-layer="617" to-port="1" />
		<edge from-layer="591" from-port="1" to-layer="592" to-port="1" />
		<edge from-layer="592" from-port="2" to-layer="593" to-port="0" />
		<edge from-layer="593" from-port="2" to-layer="595" to-port="0" />
		<edge from-layer="593" from-port="2" to-layer="605" to-port="0" />
		<edge from-layer="594" from-port="0" to-layer="595" to-port="1" />
		<edge from-layer="595" from-port="2" to-layer="607" to-port="0" />
		<edge from-layer="596" from-port="0" to-layer="597" to-port="2" />
		<edge from-layer="597" from-port="3" to-layer="601" to-port="0" />
		<edge from-layer="597" from-port="3" to-layer="836" to-port="0" />
		<edge from-layer="597" from-port="3" to-layer="598" to-port="1" />
		<edge from-layer="597" from-port="3" to-layer="842" to-port="0" />
		<edge from-layer="598" from-port="3" to-layer="599" to-port="0" />
		<edge from-layer="599" from-port="1" to-layer="600" to-port="0" />
		<edge from-layer="600" from-port="2" to-layer="602" to-port="0" />
		<edge from-layer="601" from-port="1" to-layer="602" to-port="1" />
		<edge from-layer="601" from-port="1" to-layer="621" to-port="1" />
		<edge from-layer="602" from-port="2" to-layer="603" to-port="0" />
		<edge from-layer="603" from-port="2" to-layer="610" to-port="0" />
		<edge from-layer="603" from-port="2" to-layer="604" to-port="0" />
		<edge from-layer="604" from-port="1" to-layer="606" to-port="0" />
		<edge from-layer="605" from-port="1" to-layer="606" to-port="1" />
		<edge from-layer="606" from-port="2" to-layer="611" to-port="1" />
		<edge from-layer="606" from-port="2" to-layer="607" to-port="1" />
		<edge from-layer="607" from-port="2" to-layer="608" to-port="0" />
		<edge from-layer="607" from-port="2" to-layer="614" to-port="0" />
		<edge from-layer="608" from-port="2" to-layer="624" to-port="0" />
		<edge from-layer="609" from-port="0" to-layer="610" to-port="1" />
		<edge from-layer="610" from-port="2" to-layer="611" to-port="0" />
		<edge from-layer="611" from-port="2" to-layer="612" to-port="0" />
		<edge from-layer="612" from-port="2" to-layer="624" to-port="1" />
		<edge from-layer="613" from-port="0" to-layer="615" to-port="0" />
		<edge from-layer="614" from-port="1" to-layer="615" to-port="1" />
		<edge from-layer="615" from-port="2" to-layer="618" to-port="0" />
		<edge from-layer="615" from-port="2" to-layer="622" to-port="0" />
		<edge from-layer="616" from-port="0" to-layer="617" to-port="0" />
		<edge from-layer="617" from-port="2" to-layer="618" to-port="1" />
		<edge from-layer="618" from-port="2" to-layer="619" to-port="0" />
		<edge from-layer="619" from-port="2" to-layer="624" to-port="2" />
		<edge from-layer="620" from-port="0" to-layer="621" to-port="0" />
		<edge from-layer="621" from-port="2" to-layer="622" to-port="1" />
		<edge from-layer="622" from-port="2" to-layer="623" to-port="0" />
		<edge from-layer="623" from-port="2" to-layer="624" to-port="3" />
		<edge from-layer="624" from-port="4" to-layer="634" to-port="0" />
		<edge from-layer="624" from-port="4" to-layer="625" to-port="0" />
		<edge from-layer="625" from-port="1" to-layer="629" to-port="0" />
		<edge from-layer="626" from-port="0" to-layer="629" to-port="1" />
		<edge from-layer="627" from-port="0" to-layer="629" to-port="2" />
		<edge from-layer="628" from-port="0" to-layer="629" to-port="3" />
		<edge from-layer="629" from-port="4" to-layer="631" to-port="0" />
		<edge from-layer="630" from-port="0" to-layer="631" to-port="1" />
		<edge from-layer="631" from-port="2" to-layer="633" to-port="0" />
		<edge from-layer="632" from-port="0" to-layer="633" to-port="1" />
		<edge from-layer="633" from-port="2" to-layer="634" to-port="1" />
		<edge from-layer="634" from-port="2" to-layer="765" to-port="0" />
		<edge from-layer="635" from-port="0" to-layer="636" to-port="1" />
		<edge from-layer="636" from-port="2" to-layer="640" to-port="0" />
		<edge from-layer="636" from-port="2" to-layer="647" to-port="0" />
		<edge from-layer="637" from-port="0" to-layer="646" to-port="0" />
		<edge from-layer="637" from-port="0" to-layer="639" to-port="0" />
		<edge from-layer="638" from-port="0" to-layer="645" to-port="0" />
		<edge from-layer="638" from-port="0" to-layer="644" to-port="0" />
		<edge from-layer="639" from-port="1" to-layer="645" to-port="1" />
		<edge from-layer="640" from-port="1" to-layer="641" to-port="0" />
		<edge from-layer="641" from-port="1" to-layer="643" to-port="0" />
		<edge from-layer="642" from-port="0" to-layer="643" to-port="1" />
		<edge from-layer="643" from-port="2" to-layer="644" to-port="1" />
		<edge from-layer="644" from-port="2" to-layer="645" to-port="2" />
		<edge from-layer="645" from-port="3" to-layer="646" to-port="1" />
		<edge from-layer="646" from-port="2" to-layer="647" to-port="1" />
		<edge from-layer="647" from-port="2" to-layer="649" to-port="0" />
		<edge from-layer="647" from-port="2" to-layer="648" to-port="0" />
		<edge from-layer="648" from-port="1" to-layer="649" to-port="1" />
		<edge from-layer="649" from-port="2" to-layer="787" to-port="0" />
		<edge from-layer="649" from-port="2" to-layer="650" to-port="0" />
		<edge from-layer="650" from-port="1" to-layer="652" to-port="0" />
		<edge from-layer="650" from-port="1" to-layer="785" to-port="0" />
		<edge from-layer="650" from-port="1" to-layer="662" to-port="0" />
		<edge from-layer="651" from-port="0" to-layer="652" to-port="2" />
		<edge from-layer="652" from-port="3" to-layer="857" to-port="0" />
		<edge from-layer="652" from-port="3" to-layer="653" to-port="1" />
		<edge from-layer="652" from-port="3" to-layer="656" to-port="0" />
		<edge from-layer="652" from-port="3" to-layer="849" to-port="1" />
		<edge from-layer="653" from-port="3" to-layer="654" to-port="0" />
		<edge from-layer="654" from-port="1" to-layer="655" to-port="0" />
		<edge from-layer="655" from-port="2" to-layer="657" to-port="0" />
		<edge from-layer="656" from-port="1" to-layer="657" to-port="1" />
		<edge from-layer="656" from-port="1" to-layer="682" to-port="1" />
		<edge from-layer="657" from-port="2" to-layer="658" to-port="0" />
		<edge from-layer="658" from-port="2" to-layer="660" to-port="0" />
		<edge from-layer="658" from-port="2" to-layer="670" to-port="0" />
		<edge from-layer="659" from-port="0" to-layer="660" to-port="1" />
		<edge from-layer="660" from-port="2" to-layer="672" to-port="0" />
		<edge from-layer="661" from-port="0" to-layer="662" to-port="2" />
		<edge from-layer="662" from-port="3" to-layer="663" to-port="1" />
		<edge from-layer="662" from-port="3" to-layer="666" to-port="0" />
		<edge from-layer="662" from-port="3" to-layer="856" to-port="0" />
		<edge from-layer="662" from-port="3" to-layer="849" to-port="0" />
		<edge from-layer="663" from-port="3" to-layer="664" to-port="0" />
		<edge from-layer="664" from-port="1" to-layer="665" to-port="0" />
		<edge from-layer="665" from-port="2" to-layer="667" to-port="0" />
		<edge from-layer="666" from-port="1" to-layer="686" to-port="1" />
		<edge from-layer="666" from-port="1" to-layer="667" to-port="1" />
		<edge from-layer="667" from-port="2" to-layer="668" to-port="0" />
		<edge from-layer="668" from-port="2" to-layer="669" to-port="0" />
		<edge from-layer="668" from-port="2" to-layer="675" to-port="0" />
		<edge from-layer="669" from-port="1" to-layer="671" to-port="0" />
		<edge from-layer="670" from-port="1" to-layer="671" to-port="1" />
		<edge from-layer="671" from-port="2" to-layer="672" to-port="1" />
		<edge from-layer="671" from-port="2" to-layer="676" to-port="1" />
		<edge from-layer="672" from-port="2" to-layer="673" to-port="0" />
		<edge from-layer="672" from-port="2" to-layer="679" to-port="0" />
		<edge from-layer="673" from-port="2" to-layer="689" to-port="0" />
		<edge from-layer="674" from-port="0" to-layer="675" to-port="1" />
		<edge from-layer="675" from-port="2" to-layer="676" to-port="0" />
		<edge from-layer="676" from-port="2" to-layer="677" to-port="0" />
		<edge from-layer="677" from-port="2" to-layer="689" to-port="1" />
		<edge from-layer="678" from-port="0" to-layer="680" to-port="0" />
		<edge from-layer="679" from-port="1" to-layer="680" to-port="1" />
		<edge from-layer="680" from-port="2" to-layer="683" to-port="0" />
		<edge from-layer="680" from-port="2" to-layer="687" to-port="0" />
		<edge from-layer="681" from-port="0" to-layer="682" to-port="0" />
		<edge from-layer="682" from-port="2" to-layer="683" to-port="1" />
		<edge from-layer="683" from-port="2" to-layer="684" to-port="0" />
		<edge from-layer="684" from-port="2" to-layer="689" to-port="2" />
		<edge from-layer="685" from-port="0" to-layer="686" to-port="0" />
		<edge from-layer="686" from-port="2" to-layer="687" to-port="1" />
		<edge from-layer="687" from-port="2" to-layer="688" to-port="0" />
		<edge from-layer="688" from-port="2" to-layer="689" to-port="3" />
		<edge from-layer="689" from-port="4" to-layer="690" to-port="0" />
		<edge from-layer="689" from-port="4" to-layer="699" to-port="0" />
		<edge from-layer="690" from-port="1" to-layer="694" to-port="0" />
		<edge from-layer="691" from-port="0" to-layer="694" to-port="1" />
		<edge from-layer="692" from-port="0" to-layer="694" to-port="2" />
		<edge from-layer="693" from-port="0" to-layer="694" to-port="3" />
		<edge from-layer="694" from-port="4" to-layer="696" to-port="0" />
		<edge from-layer="695" from-port="0" to-layer="696" to-port="1" />
		<edge from-layer="696" from-port="2" to-layer="698" to-port="0" />
		<edge from-layer="697" from-port="0" to-layer="698" to-port="1" />
		<edge from-layer="698" from-port="2" to-layer="699" to-port="1" />
		<edge from-layer="699" from-port="2" to-layer="765" to-port="1" />
		<edge from-layer="700" from-port="0" to-layer="701" to-port="1" />
		<edge from-layer="701" from-port="2" to-layer="712" to-port="0" />
		<edge from-layer="701" from-port="2" to-layer="705" to-port="0" />
		<edge from-layer="702" from-port="0" to-layer="704" to-port="0" />
		<edge from-layer="702" from-port="0" to-layer="711" to-port="0" />
		<edge from-layer="703" from-port="0" to-layer="709" to-port="0" />
		<edge from-layer="703" from-port="0" to-layer="710" to-port="0" />
		<edge from-layer="704" from-port="1" to-layer="710" to-port="1" />
		<edge from-layer="705" from-port="1" to-layer="706" to-port="0" />
		<edge from-layer="706" from-port="1" to-layer="708" to-port="0" />
		<edge from-layer="707" from-port="0" to-layer="708" to-port="1" />
		<edge from-layer="708" from-port="2" to-layer="709" to-port="1" />
		<edge from-layer="709" from-port="2" to-layer="710" to-port="2" />
		<edge from-layer="710" from-port="3" to-layer="711" to-port="1" />
		<edge from-layer="711" from-port="2" to-layer="712" to-port="1" />
		<edge from-layer="712" from-port="2" to-layer="713" to-port="0" />
		<edge from-layer="712" from-port="2" to-layer="714" to-port="0" />
		<edge from-layer="713" from-port="1" to-layer="714" to-port="1" />
		<edge from-layer="714" from-port="2" to-layer="715" to-port="0" />
		<edge from-layer="714" from-port="2" to-layer="793" to-port="0" />
		<edge from-layer="715" from-port="1" to-layer="717" to-port="0" />
		<edge from-layer="715" from-port="1" to-layer="727" to-port="0" />
		<edge from-layer="715" from-port="1" to-layer="791" to-port="0" />
		<edge from-layer="716" from-port="0" to-layer="717" to-port="2" />
		<edge from-layer="717" from-port="3" to-layer="721" to-port="0" />
		<edge from-layer="717" from-port="3" to-layer="863" to-port="1" />
		<edge from-layer="717" from-port="3" to-layer="718" to-port="1" />
		<edge from-layer="717" from-port="3" to-layer="871" to-port="0" />
		<edge from-layer="718" from-port="3" to-layer="719" to-port="0" />
		<edge from-layer="719" from-port="1" to-layer="720" to-port="0" />
		<edge from-layer="720" from-port="2" to-layer="722" to-port="0" />
		<edge from-layer="721" from-port="1" to-layer="747" to-port="1" />
		<edge from-layer="721" from-port="1" to-layer="722" to-port="1" />
		<edge from-layer="722" from-port="2" to-layer="723" to-port="0" />
		<edge from-layer="723" from-port="2" to-layer="735" to-port="0" />
		<edge from-layer="723" from-port="2" to-layer="725" to-port="0" />
		<edge from-layer="724" from-port="0" to-layer="725" to-port="1" />
		<edge from-layer="725" from-port="2" to-layer="737" to-port="0" />
		<edge from-layer="726" from-port="0" to-layer="727" to-port="2" />
		<edge from-layer="727" from-port="3" to-layer="870" to-port="0" />
		<edge from-layer="727" from-port="3" to-layer="728" to-port="1" />
		<edge from-layer="727" from-port="3" to-layer="863" to-port="0" />
		<edge from-layer="727" from-port="3" to-layer="731" to-port="0" />
		<edge from-layer="728" from-port="3" to-layer="729" to-port="0" />
		<edge from-layer="729" from-port="1" to-layer="730" to-port="0" />
		<edge from-layer="730" from-port="2" to-layer="732" to-port="0" />
		<edge from-layer="731" from-port="1" to-layer="732" to-port="1" />
		<edge from-layer="731" from-port="1" to-layer="751" to-port="1" />
		<edge from-layer="732" from-port="2" to-layer="733" to-port="0" />
		<edge from-layer="733" from-port="2" to-layer="734" to-port="0" />
		<edge from-layer="733" from-port="2" to-layer="740" to-port="0" />
		<edge from-layer="734" from-port="1" to-layer="736" to-port="0" />
		<edge from-layer="735" from-port="1" to-layer="736" to-port="1" />
		<edge from-layer="736" from-port="2" to-layer="741" to-port="1" />
		<edge from-layer="736" from-port="2" to-layer="737" to-port="1" />
		<edge from-layer="737" from-port="2" to-layer="744" to-port="0" />
		<edge from-layer="737" from-port="2" to-layer="738" to-port="0" />
		<edge from-layer="738" from-port="2" to-layer="754" to-port="0" />
		<edge from-layer="739" from-port="0" to-layer="740" to-port="1" />
		<edge from-layer="740" from-port="2" to-layer="741" to-port="0" />
		<edge from-layer="741" from-port="2" to-layer="742" to-port="0" />
		<edge from-layer="742" from-port="2" to-layer="754" to-port="1" />
		<edge from-layer="743" from-port="0" to-layer="745" to-port="0" />
		<edge from-layer="744" from-port="1" to-layer="745" to-port="1" />
		<edge from-layer="745" from-port="2" to-layer="748" to-port="0" />
		<edge from-layer="745" from-port="2" to-layer="752" to-port="0" />
		<edge from-layer="746" from-port="0" to-layer="747" to-port="0" />
		<edge from-layer="747" from-port="2" to-layer="748" to-port="1" />
		<edge from-layer="748" from-port="2" to-layer="749" to-port="0" />
		<edge from-layer="749" from-port="2" to-layer="754" to-port="2" />
		<edge from-layer="750" from-port="0" to-layer="751" to-port="0" />
		<edge from-layer="751" from-port="2" to-layer="752" to-port="1" />
		<edge from-layer="752" from-port="2" to-layer="753" to-port="0" />
		<edge from-layer="753" from-port="2" to-layer="754" to-port="3" />
		<edge from-layer="754" from-port="4" to-layer="755" to-port="0" />
		<edge from-layer="754" from-port="4" to-layer="764" to-port="0" />
		<edge from-layer="755" from-port="1" to-layer="759" to-port="0" />
		<edge from-layer="756" from-port="0" to-layer="759" to-port="1" />
		<edge from-layer="757" from-port="0" to-layer="759" to-port="2" />
		<edge from-layer="758" from-port="0" to-layer="759" to-port="3" />
		<edge from-layer="759" from-port="4" to-layer="761" to-port="0" />
		<edge from-layer="760" from-port="0" to-layer="761" to-port="1" />
		<edge from-layer="761" from-port="2" to-layer="763" to-port="0" />
		<edge from-layer="762" from-port="0" to-layer="763" to-port="1" />
		<edge from-layer="763" from-port="2" to-layer="764" to-port="1" />
		<edge from-layer="764" from-port="2" to-layer="765" to-port="2" />
		<edge from-layer="765" from-port="3" to-layer="766" to-port="0" />
		<edge from-layer="765" from-port="3" to-layer="813" to-port="0" />
		<edge from-layer="765" from-port="3" to-layer="774" to-port="0" />
		<edge from-layer="766" from-port="1" to-layer="768" to-port="0" />
		<edge from-layer="767" from-port="0" to-layer="768" to-port="2" />
		<edge from-layer="768" from-port="3" to-layer="769" to-port="0" />
		<edge from-layer="769" from-port="2" to-layer="770" to-port="0" />
		<edge from-layer="770" from-port="2" to-layer="813" to-port="1" />
		<edge from-layer="770" from-port="2" to-layer="774" to-port="2" />
		<edge from-layer="770" from-port="2" to-layer="809" to-port="0" />
		<edge from-layer="770" from-port="2" to-layer="811" to-port="0" />
		<edge from-layer="771" from-port="0" to-layer="773" to-port="0" />
		<edge from-layer="772" from-port="1" to-layer="773" to-port="1" />
		<edge from-layer="773" from-port="2" to-layer="774" to-port="3" />
		<edge from-layer="774" from-port="5" to-layer="815" to-port="0" />
		<edge from-layer="775" from-port="0" to-layer="799" to-port="0" />
		<edge from-layer="776" from-port="0" to-layer="778" to-port="0" />
		<edge from-layer="777" from-port="1" to-layer="778" to-port="1" />
		<edge from-layer="778" from-port="2" to-layer="779" to-port="3" />
		<edge from-layer="779" from-port="5" to-layer="780" to-port="0" />
		<edge from-layer="780" from-port="2" to-layer="781" to-port="1" />
		<edge from-layer="781" from-port="2" to-layer="794" to-port="0" />
		<edge from-layer="782" from-port="0" to-layer="784" to-port="0" />
		<edge from-layer="783" from-port="1" to-layer="784" to-port="1" />
		<edge from-layer="784" from-port="2" to-layer="785" to-port="3" />
		<edge from-layer="785" from-port="5" to-layer="786" to-port="0" />
		<edge from-layer="786" from-port="2" to-layer="787" to-port="1" />
		<edge from-layer="787" from-port="2" to-layer="794" to-port="1" />
		<edge from-layer="788" from-port="0" to-layer="790" to-port="0" />
		<edge from-layer="789" from-port="1" to-layer="790" to-port="1" />
		<edge from-layer="790" from-port="2" to-layer="791" to-port="3" />
		<edge from-layer="791" from-port="5" to-layer="792" to-port="0" />
		<edge from-layer="792" from-port="2" to-layer="793" to-port="1" />
		<edge from-layer="793" from-port="2" to-layer="794" to-port="2" />
		<edge from-layer="794" from-port="3" to-layer="796" to-port="0" />
		<edge from-layer="795" from-port="0" to-layer="796" to-port="1" />
		<edge from-layer="796" from-port="2" to-layer="798" to-port="0" />
		<edge from-layer="796" from-port="2" to-layer="832" to-port="0" />
		<edge from-layer="797" from-port="0" to-layer="798" to-port="1" />
		<edge from-layer="798" from-port="2" to-layer="799" to-port="1" />
		<edge from-layer="799" from-port="2" to-layer="824" to-port="0" />
		<edge from-layer="799" from-port="2" to-layer="800" to-port="0" />
		<edge from-layer="799" from-port="2" to-layer="808" to-port="0" />
		<edge from-layer="800" from-port="1" to-layer="802" to-port="0" />
		<edge from-layer="801" from-port="0" to-layer="802" to-port="2" />
		<edge from-layer="802" from-port="3" to-layer="803" to-port="0" />
		<edge from-layer="803" from-port="2" to-layer="804" to-port="0" />
		<edge from-layer="804" from-port="2" to-layer="808" to-port="2" />
		<edge from-layer="804" from-port="2" to-layer="824" to-port="1" />
		<edge from-layer="804" from-port="2" to-layer="822" to-port="0" />
		<edge from-layer="804" from-port="2" to-layer="820" to-port="0" />
		<edge from-layer="805" from-port="0" to-layer="807" to-port="0" />
		<edge from-layer="806" from-port="1" to-layer="807" to-port="1" />
		<edge from-layer="807" from-port="2" to-layer="808" to-port="3" />
		<edge from-layer="808" from-port="5" to-layer="814" to-port="0" />
		<edge from-layer="809" from-port="2" to-layer="813" to-port="2" />
		<edge from-layer="810" from-port="0" to-layer="812" to-port="0" />
		<edge from-layer="811" from-port="1" to-layer="812" to-port="1" />
		<edge from-layer="812" from-port="2" to-layer="813" to-port="3" />
		<edge from-layer="813" from-port="5" to-layer="817" to-port="0" />
		<edge from-layer="813" from-port="5" to-layer="814" to-port="1" />
		<edge from-layer="814" from-port="2" to-layer="815" to-port="1" />
		<edge from-layer="815" from-port="2" to-layer="829" to-port="0" />
		<edge from-layer="816" from-port="0" to-layer="817" to-port="1" />
		<edge from-layer="817" from-port="2" to-layer="828" to-port="0" />
		<edge from-layer="818" from-port="0" to-layer="826" to-port="0" />
		<edge from-layer="819" from-port="0" to-layer="825" to-port="0" />
		<edge from-layer="820" from-port="2" to-layer="824" to-port="2" />
		<edge from-layer="821" from-port="0" to-layer="823" to-port="0" />
		<edge from-layer="822" from-port="1" to-layer="823" to-port="1" />
		<edge from-layer="823" from-port="2" to-layer="824" to-port="3" />
		<edge from-layer="824" from-port="5" to-layer="825" to-port="1" />
		<edge from-layer="825" from-port="2" to-layer="826" to-port="1" />
		<edge from-layer="826" from-port="2" to-layer="827" to-port="0" />
		<edge from-layer="827" from-port="1" to-layer="828" to-port="1" />
		<edge from-layer="828" from-port="2" to-layer="829" to-port="1" />
		<edge from-layer="829" from-port="2" to-layer="885" to-port="0" />
		<edge from-layer="829" from-port="2" to-layer="896" to-port="0" />
		<edge from-layer="830" from-port="0" to-layer="833" to-port="0" />
		<edge from-layer="831" from-port="0" to-layer="832" to-port="1" />
		<edge from-layer="832" from-port="2" to-layer="833" to-port="1" />
		<edge from-layer="833" from-port="2" to-layer="952" to-port="0" />
		<edge from-layer="833" from-port="2" to-layer="963" to-port="0" />
		<edge from-layer="833" from-port="2" to-layer="835" to-port="0" />
		<edge from-layer="834" from-port="0" to-layer="835" to-port="1" />
		<edge from-layer="835" from-port="2" to-layer="881" to-port="2" />
		<edge from-layer="835" from-port="2" to-layer="855" to-port="0" />
		<edge from-layer="835" from-port="2" to-layer="880" to-port="0" />
		<edge from-layer="835" from-port="2" to-layer="878" to-port="0" />
		<edge from-layer="835" from-port="2" to-layer="841" to-port="0" />
		<edge from-layer="835" from-port="2" to-layer="869" to-port="0" />
		<edge from-layer="836" from-port="2" to-layer="837" to-port="0" />
		<edge from-layer="837" from-port="2" to-layer="841" to-port="2" />
		<edge from-layer="837" from-port="2" to-layer="851" to-port="0" />
		<edge from-layer="837" from-port="2" to-layer="853" to-port="0" />
		<edge from-layer="837" from-port="2" to-layer="855" to-port="1" />
		<edge from-layer="838" from-port="0" to-layer="840" to-port="0" />
		<edge from-layer="839" from-port="1" to-layer="840" to-port="1" />
		<edge from-layer="840" from-port="2" to-layer="841" to-port="3" />
		<edge from-layer="841" from-port="5" to-layer="845" to-port="0" />
		<edge from-layer="842" from-port="2" to-layer="844" to-port="2" />
		<edge from-layer="843" from-port="2" to-layer="844" to-port="3" />
		<edge from-layer="844" from-port="4" to-layer="845" to-port="1" />
		<edge from-layer="845" from-port="2" to-layer="846" to-port="0" />
		<edge from-layer="846" from-port="1" to-layer="848" to-port="0" />
		<edge from-layer="847" from-port="0" to-layer="848" to-port="1" />
		<edge from-layer="848" from-port="2" to-layer="877" to-port="0" />
		<edge from-layer="849" from-port="2" to-layer="850" to-port="0" />
		<edge from-layer="850" from-port="2" to-layer="851" to-port="1" />
		<edge from-layer="851" from-port="2" to-layer="867" to-port="0" />
		<edge from-layer="851" from-port="2" to-layer="865" to-port="0" />
		<edge from-layer="851" from-port="2" to-layer="855" to-port="2" />
		<edge from-layer="851" from-port="2" to-layer="869" to-port="1" />
		<edge from-layer="852" from-port="0" to-layer="854" to-port="0" />
		<edge from-layer="853" from-port="1" to-layer="854" to-port="1" />
		<edge from-layer="854" from-port="2" to-layer="855" to-port="3" />
		<edge from-layer="855" from-port="5" to-layer="859" to-port="0" />
		<edge from-layer="856" from-port="2" to-layer="858" to-port="2" />
		<edge from-layer="857" from-port="2" to-layer="858" to-port="3" />
		<edge from-layer="858" from-port="4" to-layer="859" to-port="1" />
		<edge from-layer="859" from-port="2" to-layer="860" to-port="0" />
		<edge from-layer="860" from-port="1" to-layer="862" to-port="0" />
		<edge from-layer="861" from-port="0" to-layer="862" to-port="1" />
		<edge from-layer="862" from-port="2" to-layer="877" to-port="1" />
		<edge from-layer="863" from-port="2" to-layer="864" to-port="0" />
		<edge from-layer="864" from-port="2" to-layer="865" to-port="1" />
		<edge from-layer="865" from-port="2" to-layer="869" to-port="2" />
		<edge from-layer="866" from-port="0" to-layer="868" to-port="0" />
		<edge from-layer="867" from-port="1" to-layer="868" to-port="1" />
		<edge from-layer="868" from-port="2" to-layer="869" to-port="3" />
		<edge from-layer="869" from-port="5" to-layer="873" to-port="0" />
		<edge from-layer="870" from-port="2" to-layer="872" to-port="2" />
		<edge from-layer="871" from-port="2" to-layer="872" to-port="3" />
		<edge from-layer="872" from-port="4" to-layer="873" to-port="1" />
		<edge from-layer="873" from-port="2" to-layer="874" to-port="0" />
		<edge from-layer="874" from-port="1" to-layer="876" to-port="0" />
		<edge from-layer="875" from-port="0" to-layer="876" to-port="1" />
		<edge from-layer="876" from-port="2" to-layer="877" to-port="2" />
		<edge from-layer="877" from-port="3" to-layer="878" to-port="1" />
		<edge from-layer="878" from-port="2" to-layer="881" to-port="0" />
		<edge from-layer="879" from-port="0" to-layer="880" to-port="1" />
		<edge from-layer="879" from-port="0" to-layer="974" to-port="1" />
		<edge from-layer="880" from-port="2" to-layer="881" to-port="1" />
		<edge from-layer="881" from-port="3" to-layer="883" to-port="0" />
		<edge from-layer="882" from-port="0" to-layer="883" to-port="1" />
		<edge from-layer="883" from-port="3" to-layer="884" to-port="0" />
		<edge from-layer="884" from-port="2" to-layer="962" to-port="0" />
		<edge from-layer="884" from-port="2" to-layer="895" to-port="0" />
		<edge from-layer="885" from-port="1" to-layer="887" to-port="0" />
		<edge from-layer="886" from-port="0" to-layer="887" to-port="2" />
		<edge from-layer="887" from-port="3" to-layer="888" to-port="0" />
		<edge from-layer="888" from-port="2" to-layer="889" to-port="2" />
		<edge from-layer="889" from-port="3" to-layer="890" to-port="0" />
		<edge from-layer="890" from-port="2" to-layer="892" to-port="0" />
		<edge from-layer="890" from-port="2" to-layer="894" to-port="2" />
		<edge from-layer="891" from-port="0" to-layer="892" to-port="1" />
		<edge from-layer="892" from-port="2" to-layer="894" to-port="0" />
		<edge from-layer="893" from-port="0" to-layer="894" to-port="1" />
		<edge from-layer="894" from-port="3" to-layer="895" to-port="1" />
		<edge from-layer="895" from-port="2" to-layer="896" to-port="1" />
		<edge from-layer="896" from-port="2" to-layer="911" to-port="0" />
		<edge from-layer="896" from-port="2" to-layer="897" to-port="0" />
		<edge from-layer="897" from-port="1" to-layer="900" to-port="0" />
		<edge from-layer="898" from-port="0" to-layer="900" to-port="1" />
		<edge from-layer="899" from-port="0" to-layer="911" to-port="2" />
		<edge from-layer="899" from-port="0" to-layer="920" to-port="2" />
		<edge from-layer="899" from-port="0" to-layer="900" to-port="2" />
		<edge from-layer="900" from-port="3" to-layer="902" to-port="0" />
		<edge from-layer="900" from-port="5" to-layer="901" to-port="0" />
		<edge from-layer="900" from-port="6" to-layer="903" to-port="0" />
		<edge from-layer="900" from-port="4" to-layer="904" to-port="0" />
		<edge from-layer="900" from-port="3" to-layer="905" to-port="0" />
		<edge from-layer="900" from-port="4" to-layer="906" to-port="0" />
		<edge from-layer="901" from-port="2" to-layer="902" to-port="1" />
		<edge from-layer="901" from-port="2" to-layer="905" to-port="1" />
		<edge from-layer="902" from-port="2" to-layer="907" to-port="0" />
		<edge from-layer="903" from-port="2" to-layer="904" to-port="1" />
		<edge from-layer="903" from-port="2" to-layer="906" to-port="1" />
		<edge from-layer="904" from-port="2" to-layer="907" to-port="1" />
		<edge from-layer="905" from-port="2" to-layer="907" to-port="2" />
		<edge from-layer="906" from-port="2" to-layer="907" to-port="3" />
		<edge from-layer="907" from-port="4" to-layer="909" to-port="0" />
		<edge from-layer="908" from-port="0" to-layer="909" to-port="1" />
		<edge from-layer="909" from-port="2" to-layer="979" to-port="0" />
		<edge from-layer="910" from-port="0" to-layer="911" to-port="1" />
		<edge from-layer="911" from-port="5" to-layer="912" to-port="0" />
		<edge from-layer="911" from-port="3" to-layer="913" to-port="0" />
		<edge from-layer="911" from-port="6" to-layer="914" to-port="0" />
		<edge from-layer="911" from-port="4" to-layer="915" to-port="0" />
		<edge from-layer="911" from-port="3" to-layer="916" to-port="0" />
		<edge from-layer="911" from-port="4" to-layer="917" to-port="0" />
		<edge from-layer="912" from-port="2" to-layer="913" to-port="1" />
		<edge from-layer="912" from-port="2" to-layer="916" to-port="1" />
		<edge from-layer="913" from-port="2" to-layer="918" to-port="0" />
		<edge from-layer="914" from-port="2" to-layer="915" to-port="1" />
		<edge from-layer="914" from-port="2" to-layer="917" to-port="1" />
		<edge from-layer="915" from-port="2" to-layer="918" to-port="1" />
		<edge from-layer="916" from-port="2" to-layer="918" to-port="2" />
		<edge from-layer="917" from-port="2" to-layer="918" to-port="3" />
		<edge from-layer="918" from-port="4" to-layer="920" to-port="0" />
		<edge from-layer="919" from-port="0" to-layer="920" to-port="1" />
		<edge from-layer="920" from-port="4" to-layer="935" to-port="0" />
		<edge from-layer="920" from-port="5" to-layer="921" to-port="0" />
		<edge from-layer="920" from-port="6" to-layer="931" to-port="0" />
		<edge from-layer="920" from-port="3" to-layer="925" to-port="0" />
		<edge from-layer="921" from-port="2" to-layer="923" to-port="0" />
		<edge from-layer="921" from-port="2" to-layer="922" to-port="0" />
		<edge from-layer="921" from-port="2" to-layer="942" to-port="0" />
		<edge from-layer="922" from-port="2" to-layer="924" to-port="0" />
		<edge from-layer="923" from-port="2" to-layer="924" to-port="1" />
		<edge from-layer="924" from-port="2" to-layer="929" to-port="0" />
		<edge from-layer="925" from-port="2" to-layer="926" to-port="0" />
		<edge from-layer="925" from-port="2" to-layer="927" to-port="0" />
		<edge from-layer="925" from-port="2" to-layer="942" to-port="1" />
		<edge from-layer="926" from-port="2" to-layer="928" to-port="0" />
		<edge from-layer="927" from-port="2" to-layer="928" to-port="1" />
		<edge from-layer="928" from-port="2" to-layer="929" to-port="1" />
		<edge from-layer="929" from-port="2" to-layer="930" to-port="0" />
		<edge from-layer="930" from-port="1" to-layer="941" to-port="0" />
		<edge from-layer="931" from-port="2" to-layer="943" to-port="0" />
		<edge from-layer="931" from-port="2" to-layer="932" to-port="0" />
		<edge from-layer="931" from-port="2" to-layer="933" to-port="0" />
		<edge from-layer="932" from-port="2" to-layer="934" to-port="0" />
		<edge from-layer="933" from-port="2" to-layer="934" to-port="1" />
		<edge from-layer="934" from-port="2" to-layer="939" to-port="0" />
		<edge from-layer="935" from-port="2" to-layer="936" to-port="0" />
		<edge from-layer="935" from-port="2" to-layer="937" to-port="0" />
		<edge from-layer="935" from-port="2" to-layer="943" to-port="1" />
		<edge from-layer="936" from-port="2" to-layer="938" to-port="0" />
		<edge from-layer="937" from-port="2" to-layer="938" to-port="1" />
		<edge from-layer="938" from-port="2" to-layer="939" to-port="1" />
		<edge from-layer="939" from-port="2" to-layer="940" to-port="0" />
		<edge from-layer="940" from-port="1" to-layer="941" to-port="1" />
		<edge from-layer="941" from-port="2" to-layer="951" to-port="0" />
		<edge from-layer="941" from-port="2" to-layer="948" to-port="1" />
		<edge from-layer="942" from-port="2" to-layer="944" to-port="0" />
		<edge from-layer="943" from-port="2" to-layer="944" to-port="1" />
		<edge from-layer="944" from-port="2" to-layer="945" to-port="0" />
		<edge from-layer="944" from-port="2" to-layer="946" to-port="0" />
		<edge from-layer="945" from-port="2" to-layer="947" to-port="0" />
		<edge from-layer="946" from-port="2" to-layer="947" to-port="1" />
		<edge from-layer="947" from-port="2" to-layer="948" to-port="0" />
		<edge from-layer="948" from-port="2" to-layer="950" to-port="0" />
		<edge from-layer="949" from-port="0" to-layer="950" to-port="1" />
		<edge from-layer="950" from-port="2" to-layer="951" to-port="1" />
		<edge from-layer="951" from-port="2" to-layer="969" to-port="0" />
		<edge from-layer="952" from-port="1" to-layer="954" to-port="0" />
		<edge from-layer="953" from-port="0" to-layer="954" to-port="2" />
		<edge from-layer="954" from-port="3" to-layer="955" to-port="0" />
		<edge from-layer="955" from-port="2" to-layer="956" to-port="2" />
		<edge from-layer="956" from-port="3" to-layer="957" to-port="0" />
		<edge from-layer="957" from-port="2" to-layer="961" to-port="2" />
		<edge from-layer="957" from-port="2" to-layer="959" to-port="0" />
		<edge from-layer="958" from-port="0" to-layer="959" to-port="1" />
		<edge from-layer="959" from-port="2" to-layer="961" to-port="0" />
		<edge from-layer="960" from-port="0" to-layer="961" to-port="1" />
		<edge from-layer="961" from-port="3" to-layer="962" to-port="1" />
		<edge from-layer="962" from-port="2" to-layer="963" to-port="1" />
		<edge from-layer="963" from-port="2" to-layer="975" to-port="2" />
		<edge from-layer="963" from-port="2" to-layer="965" to-port="0" />
		<edge from-layer="963" from-port="2" to-layer="974" to-port="0" />
		<edge from-layer="964" from-port="0" to-layer="965" to-port="1" />
		<edge from-layer="965" from-port="2" to-layer="966" to-port="0" />
		<edge from-layer="965" from-port="2" to-layer="967" to-port="0" />
		<edge from-layer="966" from-port="2" to-layer="968" to-port="0" />
		<edge from-layer="967" from-port="2" to-layer="968" to-port="1" />
		<edge from-layer="968" from-port="2" to-layer="969" to-port="1" />
		<edge from-layer="969" from-port="2" to-layer="970" to-port="0" />
		<edge from-layer="970" from-port="1" to-layer="971" to-port="0" />
		<edge from-layer="971" from-port="2" to-layer="972" to-port="0" />
		<edge from-layer="972" from-port="2" to-layer="973" to-port="0" />
		<edge from-layer="973" from-port="2" to-layer="975" to-port="0" />
		<edge from-layer="974" from-port="2" to-layer="975" to-port="1" />
		<edge from-layer="975" from-port="3" to-layer="976" to-port="0" />
		<edge from-layer="976" from-port="1" to-layer="977" to-port="0" />
		<edge from-layer="977" from-port="1" to-layer="978" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<agri_mm value="{&quot;format_version&quot;: 1, &quot;task&quot;: &quot;detection&quot;, &quot;model&quot;: {&quot;classes&quot;: [&quot;crop&quot;, &quot;weed&quot;], &quot;category_ids&quot;: [3, 7], &quot;size&quot;: [96, 64], &quot;capacity&quot;: 20, &quot;full_share&quot;: 0.4, &quot;confidence&quot;: 0.30418791924603283, &quot;tile&quot;: null, &quot;members&quot;: 1, &quot;bands&quot;: null, &quot;white&quot;: null}, &quot;config&quot;: {&quot;source&quot;: {&quot;path&quot;: null, &quot;bands&quot;: null, &quot;white&quot;: null}}, &quot;seen&quot;: {&quot;c4cf9aa7b01d2710&quot;: &quot;val&quot;, &quot;84b2baa43cff61cf&quot;: &quot;val&quot;, &quot;a409183bca98d3da&quot;: &quot;val&quot;, &quot;f7b5ba24530de5f6&quot;: &quot;val&quot;, &quot;d53b995d461f45e3&quot;: &quot;val&quot;, &quot;5953fb1570823579&quot;: &quot;val&quot;, &quot;2d011728a084f033&quot;: &quot;train&quot;, &quot;279d86232c75952d&quot;: &quot;train&quot;, &quot;d0e9bd0eda4da7cf&quot;: &quot;train&quot;, &quot;f339c696fa5e9263&quot;: &quot;train&quot;, &quot;7f3a041cbf0abc2c&quot;: &quot;train&quot;, &quot;e14e8de30dd8c2d4&quot;: &quot;train&quot;, &quot;0b1eff1281010a07&quot;: &quot;train&quot;, &quot;87f778967d8cd056&quot;: &quot;train&quot;, &quot;879d1fdaae677868&quot;: &quot;train&quot;, &quot;113f115fa76f91c3&quot;: &quot;train&quot;, &quot;793b33c30fcf6690&quot;: &quot;train&quot;, &quot;7c62e320219396ff&quot;: &quot;train&quot;, &quot;615d0ed01f897388&quot;: &quot;train&quot;, &quot;50b9bd2bddd9ccee&quot;: &quot;train&quot;, &quot;817c241675d4bdfb&quot;: &quot;train&quot;, &quot;318e5955b5b43915&quot;: &quot;train&quot;}}" />
	</rt_info>
</net>
