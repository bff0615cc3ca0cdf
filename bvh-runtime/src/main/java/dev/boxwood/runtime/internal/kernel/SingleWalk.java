package dev.boxwood.runtime.internal.kernel;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.file.BakedMesh;

/** Takes one ray through a mesh or a scene, depth first and nearest child first. */
final class SingleWalk {
  private static final RayState[] NO_OTHERS = {};

  boolean counting;
  long boxTests;
  long triangleTests;

  private final Search search;
  private final RayState ray;
  private final RayState instanceRay;

  /** Origin and direction in the caller's numbers: a scene's origin may be far from an instance. */
  private final double[] world = new double[6];

  SingleWalk(Search search, int stackSize) {
    this.search = search;
    ray = new RayState(stackSize);
    instanceRay = new RayState(stackSize);
  }

  void trace(Geometry geometry, RayArray rays, int index) {
    search.miss(index);
    if (rays.aim(index, geometry.tree, ray)) {
      if (geometry instanceof Instances) {
        for (int column = 0; column < world.length; column++) {
          world[column] = rays.get(index, column);
        }
      }
      walk(geometry, 0, ray);
    }
  }

  /** Traces from a point in a mesh's stored coordinates, along x. */
  void traceAlongX(BakedMesh mesh, double[] point) {
    System.arraycopy(point, 0, ray.line, 0, 3);
    ray.line[3] = 1;
    ray.line[4] = 0;
    ray.line[5] = 0;
    if (ray.aimAtBoxes(0, Double.POSITIVE_INFINITY)) {
      walk(mesh, 0, ray);
    }
  }

  private void walk(Geometry geometry, int instance, RayState ray) {
    Tree tree = geometry.tree;
    if (geometry instanceof BakedMesh) {
      ray.aimAcross(tree.reach);
    }
    ray.start(search.goal == Search.Goal.ANY);
    for (long steps = tree.stepLimit; ray.top >= 0; steps--) {
      if (steps < 0) {
        throw tree.notATree();
      }
      int reference = ray.reference;
      if (counting) {
        count(geometry, reference);
      }
      if (reference >= 0) {
        Kernel.STEPS.boxes(tree, ray, NO_OTHERS, 0);
        popChild(tree, reference, ray);
      } else if (geometry instanceof BakedMesh mesh) {
        Kernel.STEPS.triangles(tree, ray, NO_OTHERS, 0);
        ray.leaveBlock();
        ray.pop(ray.top);
        while (ray.slots != 0) {
          if (ray.crossNext(tree) < 0) {
            search.accept(mesh, instance, ray);
          }
        }
      } else {
        ray.pop(ray.top);
        if (reference != LeafLayout.NONE) {
          enter(geometry, Instances.instance(reference));
        }
      }
    }
  }

  private static void popChild(Tree tree, int parent, RayState ray) {
    if (ray.entered == 0) {
      ray.pop(ray.top);
      return;
    }
    // From the node, as the stack's copy is still on its way.
    long node = tree.node(parent);
    int place = 31 - Integer.numberOfLeadingZeros(ray.entered);
    int column = ray.unordered ? place : tree.column(node, place, ray.orderShift);
    ray.reference = tree.child(node, predicted(column));
    ray.top--;
  }

  /** Returns its argument through branches, so that the CPU guesses it and fetches ahead. */
  private static int predicted(int column) {
    return switch (column) {
      case 0 -> 0;
      case 1 -> 1;
      case 2 -> 2;
      case 3 -> 3;
      case 4 -> 4;
      case 5 -> 5;
      case 6 -> 6;
      default -> 7;
    };
  }

  /** Goes on inside an instance. The direction is not rescaled, so t means the same there. */
  private void enter(Geometry scene, int instance) {
    Placement placement = scene.placement(instance);
    RayState inner = instanceRay;
    placement.storePoint(world[0], world[1], world[2], inner.line);
    placement.storeDirection(world[3], world[4], world[5], inner.line, 3);
    if (inner.aimAtBoxes(ray.tMin, ray.tMax)) {
      inner.index = ray.index;
      walk(placement.mesh, instance, inner);
      if (inner.farthest < 0) {
        ray.stop();
      } else if (inner.tMax < ray.tMax) {
        ray.shorten(inner.tMax);
      }
    }
  }

  private void count(Geometry geometry, int reference) {
    Tree tree = geometry.tree;
    if (reference >= 0) {
      for (int column = 0; column < NodeLayout.WIDTH; column++) {
        boxTests += tree.child(tree.node(reference), column) == LeafLayout.NONE ? 0 : 1;
      }
    } else if (geometry instanceof BakedMesh) {
      triangleTests += Integer.bitCount(tree.slots(reference));
    }
  }
}
