"""Job type 4: choosing the AllReduce buckets of a data-parallel step."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from opweave.air import save_air
from opweave.core import Array, Graph
from opweave.errors import some_of
from opweave.execution import Session
from opweave.files import atomic_write, together
from opweave.registry import Registry
from opweave.tuning import schedule
from opweave.tuning.assumptions import assumptions
from opweave.tuning.errors import TuningError
from opweave.tuning.fusion_config import fusion_config, in_parameter_order
from opweave.tuning.insertion import find_sites, insert_all_reduce
from opweave.tuning.link import fit_link, ring_link
from opweave.tuning.options import Options
from opweave.tuning.report import Gradient, GradientReport
from opweave.tuning.step import ALL_REDUCE, Step
from opweave.tuning.timeline import timeline_svg
from opweave.tuning.timing import find_timing


def tune_gradients(
    graph: Graph,
    session: Session | None,
    inputs: Sequence[Array] | None,
    options: Options,
    registry: Registry,
    notes: list[str],
) -> GradientReport:
    """Write the best plan into `graph`, which a failure leaves as it was."""
    with _undone_on_failure(graph):
        inserted = 0
        if options.insert_allreduce:
            mean_over = options.ranks if options.insert_allreduce == "mean" else None
            inserted = insert_all_reduce(graph, mean_over, registry, notes)
        report = _plan(graph, session, inputs, options, inserted, notes)
        for bucket in report.plan.buckets:
            for name in bucket.gradients:
                graph[name].attrs.update(fusion=2, fusion_id=bucket.fusion_id)
        with together():
            if options.timeline:
                with atomic_write(options.timeline) as stream:
                    stream.write(timeline_svg(report))
            if options.output:
                save_air(graph, options.output)
    return report


@contextmanager
def _undone_on_failure(graph: Graph) -> Iterator[None]:
    saved = {node: (list(node.inputs), dict(node.attrs)) for node in graph.nodes}
    try:
        yield
    except BaseException:
        graph.replace_nodes(saved)
        for node, (inputs, attrs) in saved.items():
            node.inputs, node.attrs = inputs, attrs
        raise


def _plan(
    graph: Graph,
    session: Session | None,
    inputs: Sequence[Array] | None,
    options: Options,
    inserted: int,
    notes: list[str],
) -> GradientReport:
    if options.link_samples is None:
        link = ring_link(options.ranks, options.latency, options.bandwidth)
    else:
        link = fit_link(options.ranks, options.link_samples)
    step = Step(graph)
    taken_ids = _check_coverage(step, notes)
    timing, from_bank = find_timing(step, session, inputs, options, notes)
    if options.step_time:
        timing = timing.scaled_to(options.step_time)
    plan = schedule.tuned(step, timing, link, options.max_buckets, taken_ids)
    bucket_of = {name: b.fusion_id for b in plan.buckets for name in b.gradients}
    config = fusion_config(step, plan, notes)
    return GradientReport(
        graph=graph.name,
        timing_source=timing.source,
        from_bank=from_bank,
        link=link,
        gradients=tuple(
            Gradient(
                name=transfer.node.name,
                parameter=transfer.parameter.name if transfer.parameter else None,
                bytes=transfer.size,
                ready=timing.ready[transfer.node.name],
                fusion_id=bucket_of[transfer.node.name],
            )
            for transfer in in_parameter_order(step)
        ),
        plan=plan,
        baselines=schedule.baselines(step, timing, link),
        all_reduce_fusion_config=config,
        inserted=inserted,
        output=str(options.output) if options.output else None,
        assumptions=tuple(assumptions(timing, link, plan, options, inserted)),
        notes=tuple(notes),
    )


def _check_coverage(step: Step, notes: list[str]) -> set[int]:
    """Account for what the plan will not cover; the fusion ids that stay in use."""
    graph = step.graph
    nested = [
        node
        for subgraph in graph.walk()
        if subgraph is not graph
        for node in subgraph.nodes
        if node.type == ALL_REDUCE
    ]
    inside = some_of(node.name for node in nested)
    unreduced = [site.gradient.node.name for site in find_sites(graph)[0]]
    if not step.transfers:
        if nested:
            cause = f"its AllReduce ops are all inside subgraphs ({inside})"
        elif unreduced:
            cause = (
                f"it has no {ALL_REDUCE}, as it is a single-device step. To add one "
                f"for each of its {len(unreduced)} gradients, set insert_allreduce "
                "(--insert-allreduce) to mean or sum"
            )
        else:
            cause = f"it has no {ALL_REDUCE}, and no optimizer op with a gradient port"
        raise TuningError(f"graph {graph.name} has no gradients to fuse: {cause}")
    if nested:
        notes.append(f"AllReduce ops inside subgraphs are left as they are: {inside}.")
    if unreduced:
        notes.append(f"These gradients have no AllReduce: {some_of(unreduced)}.")
    if others := sorted(
        {t.lane.reduction for t in step.transfers if not t.lane.is_fusable}
    ):
        notes.append(
            f"GE fuses only sums, so each {' or '.join(others)} is sent alone in every plan."
        )
    return {node.attrs.get("fusion_id", -1) for node in nested}
