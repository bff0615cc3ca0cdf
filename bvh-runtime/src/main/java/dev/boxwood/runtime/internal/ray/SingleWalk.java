package dev.boxwood.runtime.internal.ray;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.scene.Instances;
import dev.boxwood.runtime.internal.scene.LoneMesh;
import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.tree.Tree;

/** Takes one ray through a mesh or a scene, depth first and nearest child first. */
final class SingleWalk {
  private static final RayState[] NO_OTHERS = {};

  boolean counting;
  long boxTests;
  long triangleTests;

  private final Search search;
  private final RayState ray;
  private final RayState instanceRay;
  private final SlotTest test = new SlotTest();

  SingleWalk(Search search, int stackSize) {
    this.search = search;
    ray = new RayState(stackSize);
    instanceRay = new RayState(stackSize);
  }

  void trace(Geometry geometry, RayArray rays, int index) {
    search.miss(index);
    if (rays.aim(index, geometry.tree, ray)) {
      if (geometry instanceof LoneMesh lone) {
        walk(lone.mesh, 0, ray);
      } else {
        walkScene(geometry, rays);
      }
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

  private void walk(BakedMesh mesh, int instance, RayState ray) {
    Tree tree = mesh.tree;
    ray.aimAcross(tree.reach);
    ray.start(search.goal == Search.Goal.ANY);
    for (long steps = tree.stepLimit; ray.top >= 0; steps--) {
      if (steps < 0) {
        throw tree.notATree();
      }
      if (ray.reference >= 0) {
        open(tree, ray);
        continue;
      }
      if (counting) {
        triangleTests += Integer.bitCount(tree.slots(ray.reference));
      }
      Kernel.STEPS.triangles(tree, ray, NO_OTHERS, 0);
      ray.leaveBlock();
      for (; ray.slots != 0; ray.slots &= ray.slots - 1) {
        decide(mesh, instance, ray, Integer.numberOfTrailingZeros(ray.slots));
      }
    }
  }

  private void decide(BakedMesh mesh, int instance, RayState ray, int slot) {
    if (test.crosses(mesh.tree, ray, ray.block, slot)
        && search.accept(mesh, instance, ray.index, ray.block, slot, test.tag, test.exact)) {
      if (search.goal == Search.Goal.CLOSEST) {
        ray.shorten(test.exact.t);
      } else if (search.goal == Search.Goal.ANY) {
        ray.stop();
      }
    }
  }

  private void walkScene(Geometry scene, RayArray rays) {
    ray.start(search.goal == Search.Goal.ANY);
    while (ray.top >= 0) {
      if (ray.reference >= 0) {
        open(scene.tree, ray);
      } else {
        enter(scene, rays, ray);
      }
    }
  }

  /** Takes a ray through the instance that it has come to, and on to its next reference. */
  void enter(Geometry scene, RayArray rays, RayState outer) {
    int instance = Instances.instance(outer.reference);
    double end = outer.tMax;
    if (instance >= 0) {
      Placement placement = scene.placement(instance);
      RayState inner = instanceRay;
      rays.store(outer.index, placement, inner.line);
      if (inner.aimAtBoxes(outer.tMin, end)) {
        inner.index = outer.index;
        walk(placement.mesh, instance, inner);
        end = inner.tMax;
      }
    }
    outer.leaveInstance(end, search.isSettled(outer.index));
  }

  /** Takes the box step at a ray's node, and moves the ray to its next reference. */
  private void open(Tree tree, RayState ray) {
    int parent = ray.reference;
    if (counting) {
      countBoxes(tree, tree.node(parent));
    }
    Kernel.STEPS.boxes(tree, ray, NO_OTHERS, 0);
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

  private void countBoxes(Tree tree, long node) {
    for (int column = 0; column < NodeLayout.WIDTH; column++) {
      boxTests += tree.child(node, column) == LeafLayout.NONE ? 0 : 1;
    }
  }
}
