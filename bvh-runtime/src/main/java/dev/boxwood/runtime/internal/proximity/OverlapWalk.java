package dev.boxwood.runtime.internal.proximity;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.geometry.NearestPoint;
import dev.boxwood.runtime.internal.geometry.Polygon;
import dev.boxwood.runtime.internal.geometry.Volume;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.scene.Instances;
import dev.boxwood.runtime.internal.surface.HitRecords;
import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.surface.Screen;
import dev.boxwood.runtime.internal.tree.Tree;

/** Visits each triangle that overlaps a volume, once. */
public final class OverlapWalk {
  private final Geometry geometry;
  private final int[] stack;
  private final double[] box = new double[6];
  private final RoundedTriangle corners;
  private final Polygon polygon = new Polygon();
  private final NearestPoint nearest = new NearestPoint();
  private final HitRecords found = new HitRecords();
  private final SeenTriangles seen = new SeenTriangles();

  public OverlapWalk(Geometry geometry) {
    this.geometry = geometry;
    corners = new RoundedTriangle(geometry);
    stack = new int[2 * geometry.stackSize()];
  }

  /** Hands each triangle to the visitor until it returns false. Returns whether it never did. */
  public boolean visit(Volume volume, Screen visitor) {
    return walk(geometry.tree, 0, 0, volume, visitor);
  }

  private boolean walk(Tree tree, int instance, int bottom, Volume volume, Screen visitor) {
    seen.clear();
    double beyond =
        geometry.isTop(tree) ? 0 : RoundedTriangle.beyondBoxes(geometry.placement(instance).mesh);
    int top = bottom;
    stack[top] = 0;
    for (long steps = tree.stepLimit; top >= bottom; steps--) {
      if (steps < 0 || top + NodeLayout.WIDTH >= stack.length) {
        throw tree.notATree();
      }
      int reference = stack[top--];
      if (reference >= 0) {
        long node = tree.node(reference);
        for (int column = NodeLayout.WIDTH - 1; column >= 0; column--) {
          if (tree.child(node, column) != LeafLayout.NONE
              && volume.mayTouch(worldBox(tree, instance, node, column, beyond))) {
            stack[++top] = tree.child(node, column);
          }
        }
      } else if (!geometry.isTop(tree)) {
        if (!visitBlock(instance, reference, volume, visitor)) {
          return false;
        }
        if (tree.next(reference) != LeafLayout.NONE) {
          stack[++top] = tree.next(reference);
        }
      } else {
        int inner = Instances.instance(reference);
        if (!walk(geometry.placement(inner).mesh.tree, inner, top + 1, volume, visitor)) {
          return false;
        }
      }
    }
    return true;
  }

  private double[] worldBox(Tree tree, int instance, long node, int column, double beyond) {
    for (int axis = 0; axis < 3; axis++) {
      double low = tree.side(node, column, 2 * axis);
      double high = tree.side(node, column, 2 * axis + 1);
      box[axis] = (low + high) / 2;
      box[3 + axis] = (high - low) / 2 + beyond;
    }
    if (geometry instanceof Instances && !geometry.isTop(tree)) {
      geometry.placement(instance).placeBox(box);
    } else {
      box[0] += tree.originX;
      box[1] += tree.originY;
      box[2] += tree.originZ;
    }
    for (int axis = 0; axis < 3; axis++) {
      box[3 + axis] += 0x1p-48 * Math.abs(box[axis]);
    }
    return box;
  }

  private boolean visitBlock(int instance, int block, Volume volume, Screen visitor) {
    Placement placement = geometry.placement(instance);
    BakedMesh mesh = placement.mesh;
    for (int slots = mesh.tree.slots(block); slots != 0; slots &= slots - 1) {
      int slot = Integer.numberOfTrailingZeros(slots);
      int triangle = LeafLayout.triangle(mesh.tree.tag(block, slot));
      corners.load(placement, block, slot);
      double[] slack = corners.slack(placement);
      double[] points = corners.points;
      for (int at = 0; at < points.length; at += 3) {
        points[at] += placement.anchor(0);
        points[at + 1] += placement.anchor(1);
        points[at + 2] += placement.anchor(2);
      }
      if (volume.touches(points, slack, polygon, nearest)
          && visitor.chooses(instance, triangle)
          && (!mesh.hasCopies || seen.add(triangle))) {
        long place = HitRecords.place(instance, block, slot, true, 0);
        found.set(0, 0, 0, 0, triangle, mesh.face(triangle), place);
        if (!visitor.visit(found)) {
          return false;
        }
      }
    }
    return true;
  }
}
