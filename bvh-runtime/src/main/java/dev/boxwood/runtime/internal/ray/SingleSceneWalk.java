package dev.boxwood.runtime.internal.ray;

import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.scene.Sight;
import dev.boxwood.runtime.internal.step.Flight;
import dev.boxwood.runtime.internal.step.RayState;
import dev.boxwood.runtime.internal.step.Steps;
import dev.boxwood.runtime.internal.tree.Tree;

/** Takes one ray through a scene's top tree, nearest child first, and into what it sees. */
final class SingleSceneWalk {
  private final Search search;
  private final SingleWalk meshes;
  private final Flight flight = new Flight(1);

  SingleSceneWalk(Search search, SingleWalk meshes) {
    this.search = search;
    this.meshes = meshes;
  }

  void trace(Geometry scene, Sight sight, RayArray rays, int index) {
    search.miss(index);
    Steps steps = search.steps(1);
    Tree tree = scene.tree;
    RayState outer = flight.rays[0];
    rays.load(index, tree, outer);
    if (!meshes.start(flight, tree, outer.line[7])) {
      return;
    }
    boolean narrowed = sight.isNarrowed();
    for (int reference; (reference = flight.reference(0)) != Flight.DONE; flight.mindStacks(tree)) {
      if (narrowed && !sight.sees(reference, index)) {
        flight.pop(0);
      } else if (reference >= 0) {
        meshes.open(steps, tree, flight, narrowed ? 1 : NodeLayout.MAX_DEPTH);
      } else {
        flight.pop(0);
        if (meshes.enter(steps, scene, rays, outer, reference)) {
          if (flight.unordered) {
            return;
          }
          steps.dropBeyond(flight, Flight.all(1));
        }
      }
    }
  }
}
