"""No module imports itself by way of others, not even for types or inside a function."""

from graphlib import TopologicalSorter

import grimp


def test_there_are_no_import_circles():
    graph = grimp.build_graph("speeltafel", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(imports) > 100
    TopologicalSorter(imports).prepare()  # its CycleError names the circle
