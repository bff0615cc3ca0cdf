package dev.boxwood.runtime.internal.ray;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.geometry.Departure;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.scene.Instances;
import dev.boxwood.runtime.internal.step.Flight;
import dev.boxwood.runtime.internal.step.RayState;
import dev.boxwood.runtime.internal.step.Steps;
import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.tree.Tree;

/** Takes one ray through a mesh, depth first and nearest child first. */
final class SingleWalk {
  /** The set of a flight's only ray. */
  private static final long ALONE = 1;

  boolean counting;
  long boxTests;
  long triangleTests;

  private final Search search;
  private final Flight flight = new Flight(1);
  private final RayState ray = flight.rays[0];

  SingleWalk(Search search) {
    this.search = search;
  }

  void trace(Geometry mesh, RayArray rays, int index) {
    search.miss(index);
    Placement inPlace = mesh.placement(0);
    rays.load(index, inPlace, ray);
    walk(search.steps(1), inPlace.mesh, ray.line[7]);
  }

  /** Traces a ray in a mesh's stored coordinates. */
  void traceStored(Steps steps, BakedMesh mesh, double[] line) {
    System.arraycopy(line, 0, ray.line, 0, ray.line.length);
    ray.knownTag = Departure.NO_TAG;
    walk(steps, mesh, ray.line[7]);
  }

  /** Returns whether the ray was ended or shortened. */
  private boolean walk(Steps steps, BakedMesh mesh, double end) {
    Tree tree = mesh.tree;
    boolean hit = false;
    if (!start(flight, tree, end)) {
      return false;
    }
    boolean aimed = false;
    flight.departing = ray.knownTag != Departure.NO_TAG;
    for (long budget = tree.stepLimit; budget >= 0; budget--) {
      flight.mindStacks(tree);
      int reference = flight.reference(0);
      if (reference >= 0) {
        open(steps, tree, flight, NodeLayout.MAX_DEPTH);
        continue;
      }
      if (reference == Flight.DONE) {
        return hit;
      }
      if (counting) {
        triangleTests += Integer.bitCount(tree.slots(reference));
      }
      if (!aimed) {
        // Many rays reach no leaf, above all in the instances of a scene.
        ray.aimAtTriangles(tree);
        aimed = true;
      }
      steps.triangles(tree, flight, ALONE);
      flight.leaveBlock(0);
      if (flight.surelyHit != 0) {
        search.settle(ray.index);
        return true;
      }
      if (flight.mayHit != 0 && search.decide(mesh, ray)) {
        hit = true;
        if (flight.unordered) {
          return true;
        }
        steps.dropBeyond(flight, ALONE);
      }
    }
    throw tree.notATree();
  }

  /** Takes a ray through the instance that it has come to. Returns as {@link #walk} does. */
  boolean enter(Steps steps, Geometry scene, RayArray rays, RayState outer, int reference) {
    int instance = Instances.instance(reference);
    if (instance < 0) {
      return false;
    }
    Placement placement = scene.placement(instance);
    rays.load(outer.index, placement, instance, ray);
    boolean hit = walk(steps, placement.mesh, outer.tMax);
    if (hit) {
      outer.shorten(ray.tMax);
    }
    return hit;
  }

  boolean start(Flight flight, Tree tree, double end) {
    search.brief(flight);
    flight.start(ALONE);
    return flight.rays[0].aimAtBoxes(tree, end);
  }

  void open(Steps steps, Tree tree, Flight flight, int most) {
    if (counting) {
      long node = tree.node(flight.reference(0));
      for (int column = 0; column < NodeLayout.WIDTH; column++) {
        boxTests += tree.child(node, column) == LeafLayout.NONE ? 0 : 1;
      }
    }
    steps.descend(tree, flight, counting ? 1 : most);
  }
}
