"""Where the contents of each released module are today. tests/stored checks this."""

# (old prefix, new prefix): each old module, and the ones that hold its names now.
_MOVES = {
    ("opweave_ops.adapters.", "opweave_ops.adapters."): """
        arithmetic=elementwise,special array=shape,system,reduction,indexing,linalg
        control_flow=system creation=shape,indexing,linalg
        cust_array=indexing,shape,system,attention,convolution,experts,image,linalg,special,fourier,reduction
        cust_math=linalg,elementwise,special,fourier,reduction,convolution,random
        cust_nn=optimizer,loss data_flow=system,indexing dropout=random
        elewise_calculation=elementwise,reduction,optimizer,loss,special,system,shape,activation
        functional=system fusion=attention,system,experts,activation,quantization
        generators=random hcom=system image=convolution,shape logging=system
        math=reduction,elementwise,special,quantization,loss,system,linalg,shape
        matrix_calculation=linalg,indexing,attention,loss,quantization,reduction
        moe=experts nn_batch_norm=normalization
        nn_calculation=convolution,linalg,quantization nn_detect=image,reduction
        nn_loss=loss nn_norm=normalization,activation,shape
        nn_other=indexing,optimizer,attention
        nn_pooling=pooling,convolution,image,reduction,shape nn_training=optimizer
        nonlinear_fuc=activation ordering=reduction overflow=optimizer pad=shape,linalg
        products=linalg quantize=quantization random=shape,special
        reduce=reduction,normalization rnn=indexing scalars=system
        selection=indexing,shape,reduction sparse=linalg spectral=fourier
        split_combination=shape string=system transformation=shape,convolution,system
        views=shape,system,linalg
    """,
    ("opweave.lowering.rewrites.", "opweave.rewrites."): """
        activations=activation adafactor=optimizer.updates adam=optimizer.updates
        adaptive_pooling=pooling.adaptive affine_grid=image.sampling
        arithmetic=elementwise,special bessel=special bounds=elementwise
        candidates=random.draws channels=normalization
        convolution=convolution.functional
        convolution_layers=convolution.layers convolution_ops=convolution
        creation=shape.creation,fourier.windows,fourier.transforms,indexing.embedding
        detection=image.detection
        distributions=random.draws,random.dropout
        divergence=loss.pointwise dropout=random.dropout
        einsum=linalg.einsum embedding=indexing.embedding fourier=fourier.transforms
        fractional_pooling=pooling gathering=indexing.gathering generators=random.draws
        hcom=system.collectives linear=linalg.products
        linear_algebra=linalg.decompositions,linalg.diagonals,linalg.products,linalg.systems
        logic=elementwise losses=loss.cross_entropy,loss.margins lstm=rnn
        margin_losses=loss.margins max_pooling=pooling.maximum mvlgamma=special
        nn_batch_norm=normalization.batch_norm nn_norm=normalization.layer_norm
        nn_pooling=pooling.average ordering=reduction.ordering,reduction.counting
        overflow=optimizer.float_status padding=shape.padding
        patches=convolution.patches,shape.reshaping products=linalg.products,elementwise
        reduce=reduction.reduce
        reshaping=shape.reshaping,common.reshaping,common.broadcasting,convolution.patches,shape.creation
        scattering=indexing.scattering second_order=normalization.second_order
        segments=indexing.segments,indexing.scattering shape_calc=system.shape_calc
        shape_calc.counterparts=system.shape_calc shape_calc.indexing=system.shape_calc
        shape_calc.layers=system.shape_calc shape_calc.masking=system.shape_calc
        shape_calc.reducing=system.shape_calc sizes=common.sizes
        slicing=shape.slicing,linalg.diagonals,common.gathering spatial=common
        special_functions=elementwise,special,fourier.windows,fourier.transforms
        statistics=reduction.statistics,reduction.counting
        sync_batch_norm=normalization.sync_batch_norm
        triangles=linalg.diagonals,linalg.systems,linalg.decompositions,reduction.distances
        tuple_index=indexing.tuple_index tuples=system.tuples updates=optimizer.updates
        upsampling=image.resizing
    """,
    ("opweave.kernels.", "opweave.kernels."): """
        activations=activation,loss adaptive_pooling=pooling.adaptive affine_grid=image.sampling
        batch_norm=normalization.batch_norm boxes=image.detection choices=random
        colors=image.colors complex_numbers=elementwise,fourier control_flow=system.control_flow
        counting=reduction.counting ctc=loss.ctc diagonals=linalg.diagonals
        distances=reduction.distances,loss distributions=random dropout=random
        effects=system.host,system.collectives extremes=reduction.ordering float_status=optimizer.float_status
        folding=convolution.patches fused_elementwise=elementwise,loss,activation
        gamma_integrals=special gates=activation interpolation=image.resizing
        layer_norm=normalization.layer_norm layouts=common.layouts
        likelihood_losses=loss.rows linear_algebra=linalg.decompositions logic=elementwise losses=loss.pointwise
        masking=indexing,linalg,system matrices=linalg.products morphology=convolution.patches
        normalisation=normalization.layer_norm,normalization.scaling
        operands=common.operands optimizers=optimizer.dense packed_factors=linalg.decompositions
        padded_pooling=pooling.sliding patches=convolution.patches
        placement=indexing,shape.creation,shape.reshaping ragged=shape.creation
        ranking=reduction.ordering rearranging=shape.reshaping,shape.slicing,shape.sizes
        rectifiers=activation recurrent=rnn reductions=reduction.statistics
        regions=image.regions resizing=image.resizing
        sampling=convolution,image.sampling,common.samples scans=reduction.statistics
        scatter_updates=indexing searching=reduction.ordering,reduction.counting
        segments=indexing,shape.reshaping sequences=reduction.distances,shape.reshaping
        shapes=shape.reshaping,shape.sizes,shape.creation,linalg,registration
        slicing=shape.slicing,shape.padding sparse_optimizers=optimizer.sparse
        sparse_products=linalg.products state=system.state transcendental=special
        windows=common.windows
    """,
    ("opweave_gen.", "opweave_gen."): """
        building=running.building built_in=catalog.built_in cache=projects.cache
        diagnostics=parsing.diagnostics functions=checks.functions
        inputs=projects.inputs layout=spelling.layout literals=spelling.literals
        loading=catalog.loading locating=catalog.locating model=catalog.model
        modules=spelling.modules naming=spelling.naming output=writing.output
        pipeline=running.pipeline project=projects.project records=catalog.records
        rendering=spelling.rendering report=writing.report resources=projects
        scaffold=running.scaffold schema=parsing.schema
        schema_faults=parsing.schema_faults sources=parsing.sources
        tables=catalog.tables views=spelling.op_views,spelling.views
        watching=running.watching yaml_reader=parsing.yaml_reader
        yaml_syntax=parsing.yaml_syntax
    """,
    ("opweave.", "opweave."): """
        catalog=api.catalog,api.listing
        conversion=api.conversion lowering.builder=building.builder
        lowering.layouts=building.layouts
        lowering.operands=building.operands,lowering.references lowering.ranks=lowering
        lowering.rewrites=rewrites lowering.settings=building.operands,core.adapter
        lowering.subgraphs=lowering.merging lowering.substitutes=lowering npz=files.npz
        packs=registry.packs,registry.providers
        progress=files.progress source=core.source
        tuning.errors=errors tuning.parameters=core.memory
        validation=checking.validation wire=files.wire wire.opaque=files.wire.opaque
        wire.payloads=files.wire.payloads wire.schema=files.wire.schema
        wire.storage=files.wire.storage
    """,
}

HOMES = {
    old + name: tuple(new + home for home in homes.split(","))
    for (old, new), entries in _MOVES.items()
    for name, homes in (entry.split("=") for entry in entries.split())
}

# Functions that go by another name, or whose name is no longer unique.
RENAMED: dict[str, str] = {
    "opweave.lowering.rewrites.linear_algebra:trace": "opweave.rewrites.linalg.diagonals:matrix_trace",
    "opweave.lowering.rewrites.triangles:trace": "opweave.rewrites.linalg.diagonals:trace",
    "opweave.lowering.rewrites.adaptive_pooling:avg_pool": "opweave.rewrites.pooling.adaptive:avg_pool",
    "opweave.lowering.rewrites.adaptive_pooling:avg_pool_grad": "opweave.rewrites.pooling.adaptive:avg_pool_grad",
    "opweave.lowering.rewrites.convolution:conv_by_mode": "opweave.moved.rewrites:conv_by_mode",
    "opweave.lowering.rewrites.convolution:conv_transpose": "opweave.moved.rewrites:conv_transpose",
    "opweave.lowering.rewrites.detection:crop_and_resize": "opweave.moved.rewrites:crop_and_resize",
    "opweave.lowering.rewrites.distributions:bernoulli": "opweave.moved.rewrites:bernoulli",
    "opweave.lowering.rewrites.fractional_pooling:gradient": "opweave.moved.rewrites:fractional_pool_grad",
    "opweave.lowering.rewrites.fractional_pooling:max_pool": "opweave.rewrites.pooling.maximum:fractional_max_pool",
    "opweave.lowering.rewrites.logic:bitwise_not": "opweave.moved.rewrites:bitwise_not",
    "opweave.lowering.rewrites.max_pooling:max_pool_indices_grad": "opweave.moved.rewrites:max_pool_indices_grad",
    "opweave.lowering.rewrites.nn_pooling:avg_pool": "opweave.rewrites.pooling.average:avg_pool",
    "opweave.lowering.rewrites.nn_pooling:avg_pool_grad": "opweave.rewrites.pooling.average:avg_pool_grad",
    "opweave.lowering.rewrites.scattering:index_put_values_first": "opweave.moved.rewrites:index_put_values_first",
    "opweave.lowering.rewrites.special_functions:bessel_i0": "opweave.moved.rewrites:bessel_i0",
    "opweave.lowering.rewrites.adam:scaled_adam_weight_decay": "opweave.rewrites.optimizer.updates:adam_weight_decay",
    "opweave.lowering.rewrites.fourier:idct": "opweave.moved.rewrites:idct",
    "opweave.lowering.rewrites.fourier:unshift": "opweave.moved.rewrites:unshift",
}
