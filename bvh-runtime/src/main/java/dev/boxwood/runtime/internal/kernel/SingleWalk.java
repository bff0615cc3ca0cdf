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
  private double worldX;
  private double worldY;
  private double worldZ;

  SingleWalk(Search search, int stackSize) {
    this.search = search;
    ray = new RayState(stackSize);
    instanceRay = new RayState(stackSize);
  }

  void trace(Geometry geometry, RayArray rays, int index) {
    search.miss(index);
    if (rays.aim(index, geometry.tree, ray)) {
      if (geometry instanceof Instances) {
        // Instances start from the caller's numbers: the scene's origin may be far from both.
        worldX = rays.get(index, 0);
        worldY = rays.get(index, 1);
        worldZ = rays.get(index, 2);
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
    if (ray.aim(mesh.tree.reach, 0, Double.POSITIVE_INFINITY)) {
      walk(mesh, 0, ray);
    }
  }

  private void walk(Geometry geometry, int instance, RayState ray) {
    Tree tree = geometry.tree;
    int[] references = ray.references;
    int[] distances = ray.distances;
    int top = 0;
    int reference = 0;
    for (long steps = tree.stepLimit; reference != RayState.DONE; steps--) {
      if (steps < 0) {
        throw tree.notATree();
      }
      if (counting) {
        count(geometry, reference);
      }
      if (reference >= 0) {
        top = Kernel.STEPS.boxes(tree, ray, reference, top);
      } else if (geometry instanceof BakedMesh mesh) {
        int slots = Kernel.STEPS.triangles(tree, ray, reference);
        if (slots != 0) {
          search.testAll(mesh, instance, ray, reference, slots);
        }
        reference = tree.next(reference);
        if (reference != LeafLayout.NONE && ray.farthest >= 0) {
          continue;
        }
      } else if (reference != LeafLayout.NONE) {
        enter(geometry, Instances.instance(reference));
      }
      while (distances[top] > ray.farthest) {
        top--;
      }
      reference = references[top--];
    }
  }

  /** Goes on inside an instance. The direction is not rescaled, so t means the same there. */
  private void enter(Geometry scene, int instance) {
    Placement placement = scene.placement(instance);
    RayState inner = instanceRay;
    placement.storePoint(worldX, worldY, worldZ, inner.line);
    placement.storeDirection(ray.line[3], ray.line[4], ray.line[5], inner.line, 3);
    if (inner.aim(placement.mesh.tree.reach, ray.tMin, ray.tMax)) {
      inner.index = ray.index;
      inner.bestKey = ray.bestKey;
      walk(placement.mesh, instance, inner);
      if (inner.farthest < 0) {
        ray.farthest = inner.farthest;
      } else {
        ray.shorten(inner.tMax);
        ray.bestKey = inner.bestKey;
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
