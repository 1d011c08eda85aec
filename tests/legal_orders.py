"""What GE may do to a graph: delete its Identity ops, and run it in any legal order."""

from opweave.core import Node

# Their output is their input's memory, so a reader sees it as it is when the reader runs.
VIEWS = ("Reshape", "ExpandDims", "Squeeze", "Flatten")


def as_ge_may_run(root, random):
    for graph in root.walk():
        _delete_identities(graph)
        graph.replace_nodes(_shuffled(graph, random))
        _view_at_the_last_moment(graph)
    return root


def _delete_identities(graph):
    def source(value):
        return source(value.node.inputs[0]) if is_gone(value) else value

    def is_gone(value):
        return value is not None and value.node.type == "Identity"

    def waits(values, controls):
        found = [n for v in values if is_gone(v) for n in waits_of(v.node)]
        for node in controls:
            gone = node.type == "Identity"
            found += [source(node.result).node, *waits_of(node)] if gone else [node]
        return list(dict.fromkeys(found))

    def waits_of(node):
        return waits(node.inputs, node.controls)

    kept = {node: waits_of(node) for node in graph.nodes if node.type != "Identity"}
    graph.targets = waits(graph.outputs, graph.targets)
    graph.outputs = list(map(source, graph.outputs))
    for node, controls in kept.items():
        node.inputs, node.controls = list(map(source, node.inputs)), tuple(controls)
    graph.replace_nodes(kept)


def _shuffled(graph, random):
    waiting = {node: len(node.predecessors()) for node in graph.nodes}
    users = {node: [] for node in graph.nodes}
    for node in graph.nodes:
        for source in node.predecessors():
            users[source].append(node)
    ready, order = [node for node in graph.nodes if not waiting[node]], []
    while ready:
        order.append(ready.pop(random.randrange(len(ready))))
        for user in users[order[-1]]:
            waiting[user] -= 1
            ready += [] if waiting[user] else [user]
    return order


def _view_at_the_last_moment(graph):
    order = []

    def afresh(value):
        if value is None or value.node.type not in VIEWS:
            return value
        view = value.node
        again = Node(
            graph,
            view.type,
            inputs=[afresh(view.inputs[0]), *view.inputs[1:]],
            input_names=view.input_names,
            outputs=[value.desc],
            output_names=view.output_names,
            attrs=view.attrs,
        ).after(view)
        again.signature = view.signature
        order.append(again)
        return again.result

    for node in list(graph.nodes):
        if node.type not in VIEWS:
            node.inputs = list(map(afresh, node.inputs))
        order.append(node)
    graph.outputs = list(map(afresh, graph.outputs))
    graph.replace_nodes(order)
