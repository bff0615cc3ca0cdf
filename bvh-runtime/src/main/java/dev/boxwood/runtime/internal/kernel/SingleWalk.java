package dev.boxwood.runtime.internal.kernel;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.file.BakedMesh;

/** Takes one ray through a mesh or a scene, depth first and nearest child first. */
final class SingleWalk {
  boolean counting;
  long boxTests;
  long triangleTests;

  private final Search search;
  private final RayState ray;
  private final RayState instanceRay;
  private final RayState[] states;

  /** Origin and direction in the caller's numbers: a scene's origin may be far from an instance. */
  private final double[] world = new double[6];

  private final double[] stored = new double[6];

  SingleWalk(Search search, int stackSize) {
    this.search = search;
    ray = new RayState(stackSize);
    instanceRay = new RayState(stackSize);
    states = new RayState[] {ray, instanceRay};
  }

  void trace(Geometry geometry, RayArray rays, int index) {
    search.miss(index, 1);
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
    System.arraycopy(point, 0, stored, 0, 3);
    stored[3] = 1;
    stored[4] = 0;
    stored[5] = 0;
    if (ray.aim(mesh.tree.reach, stored, 0, Double.POSITIVE_INFINITY)) {
      walk(mesh, 0, ray);
    }
  }

  private void walk(Geometry geometry, int instance, RayState ray) {
    Tree tree = geometry.tree;
    long set = ray == instanceRay ? 2 : 1;
    ray.top = 0;
    ray.reference = 0;
    ray.unordered = search.goal == Search.Goal.ANY;
    int reference = 0;
    for (long steps = tree.stepLimit; reference != RayState.DONE; steps--) {
      if (steps < 0) {
        throw tree.notATree();
      }
      ray.reference = reference;
      if (counting) {
        count(geometry, reference);
      }
      if (reference >= 0) {
        Kernel.STEPS.boxes(tree, states, set);
        if (ray.entered != 0) {
          reference = takeNearest(tree, tree.node(reference), ray);
          continue;
        }
      } else if (geometry instanceof BakedMesh mesh) {
        Kernel.STEPS.triangles(tree, states, set);
        ray.leaveBlock();
        for (int slots = ray.slots; slots != 0 && ray.farthest >= 0; slots &= slots - 1) {
          search.test(mesh, instance, ray, reference, Integer.numberOfTrailingZeros(slots));
        }
      } else if (reference != LeafLayout.NONE) {
        enter(geometry, Instances.instance(reference));
      }
      if (ray.farthest < 0) {
        return;
      }
      int top = ray.top;
      while (!ray.unordered && ray.distances[top] > ray.farthest) {
        top--;
      }
      reference = ray.pop(top);
    }
  }

  private static int takeNearest(Tree tree, long node, RayState ray) {
    int place = 31 - Integer.numberOfLeadingZeros(ray.entered);
    ray.top--;
    return tree.child(
        node, predicted(ray.unordered ? place : tree.column(node, place, ray.orderShift)));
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
    placement.storePoint(world[0], world[1], world[2], stored);
    placement.storeDirection(world[3], world[4], world[5], stored, 3);
    if (inner.aim(placement.mesh.tree.reach, stored, ray.tMin, ray.tMax)) {
      inner.index = ray.index;
      walk(placement.mesh, instance, inner);
      if (inner.farthest < 0) {
        ray.farthest = inner.farthest;
      } else {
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
