package dev.boxwood.runtime.internal.proximity;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.geometry.NearestPoint;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.scene.Instances;
import dev.boxwood.runtime.internal.surface.HitRecords;
import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.surface.Screen;
import dev.boxwood.runtime.internal.tree.Tree;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A stored triangle in the world, and how far the triangle that it was rounded from may be. */
public final class RoundedTriangle {
  /** A little to spare, for the sums that follow. */
  static final double SPARE = 1.25;

  private static final double WORLD_ROUNDING = 0x1p-51;

  /** The x, y, z of each corner, less the anchor. */
  public final double[] points = new double[9];

  /** Where the mesh's stored origin lies in the world. */
  public final double[] anchor = new double[3];

  /** Whether meshes are placed in a scene. */
  private final boolean turned;

  private final double[] stored;
  private final double[] slack = new double[3];
  private @Nullable Placement placement;
  private int instance;
  private int block;
  private int slot;
  private int number;

  public RoundedTriangle(Geometry geometry) {
    turned = geometry instanceof Instances;
    stored = turned ? new double[9] : points;
  }

  @SuppressWarnings("ReferenceEquality")
  public void enter(int instance, Placement next) {
    this.instance = instance;
    // Storing a reference costs a barrier.
    if (placement != next) {
      placement = next;
    }
    for (int axis = 0; axis < 3; axis++) {
      anchor[axis] = next.anchor(axis);
    }
  }

  Placement placement() {
    return Objects.requireNonNull(placement);
  }

  /** As {@link Tree#corners}, without the checks that a pass makes needless. */
  public void load(Tree tree, int block, int slot) {
    long row = Tree.rowBytes(block);
    long lane = tree.block(block) + LeafLayout.ROWS + (slot & 7) * 4L;
    int tag = tree.intAt(lane + (3 * LeafLayout.POINTS + (slot >>> 3 & 1)) * row);
    this.block = block;
    this.slot = slot;
    number = LeafLayout.triangle(tag);
    int corners = LeafLayout.corners(slot, tag);
    for (int corner = 0; corner < 3; corner++) {
      long x = lane + (corners >>> (2 * corner) & 3) * row;
      stored[3 * corner] = tree.floatAt(x);
      stored[3 * corner + 1] = tree.floatAt(x + LeafLayout.POINTS * row);
      stored[3 * corner + 2] = tree.floatAt(x + 2 * LeafLayout.POINTS * row);
    }
    for (int i = 0; tree.remainders != null && i < 9; i++) {
      stored[i] += tree.remainders.at(number, i / 3, i % 3);
    }
    if (turned) {
      System.arraycopy(stored, 0, points, 0, points.length);
      placement().turnCorners(points);
    }
  }

  int number() {
    return number;
  }

  /** Returns what orders two answers that tie. */
  public long key() {
    return HitRecords.key(instance, number);
  }

  public boolean isChosenBy(@Nullable Screen screen) {
    return screen == null || screen.chooses(instance, number);
  }

  /** Returns whether the front is the side from which the points run counter-clockwise. */
  public boolean frontIsAbove() {
    return placement().mesh.flipped == placement().mirrors;
  }

  /** Writes a point of it as record 0. */
  public void record(HitRecords records, double t, NearestPoint nearest) {
    record(records, t, nearest.u, nearest.v, nearest.above == frontIsAbove());
  }

  public void record(HitRecords records, double t, double u, double v, boolean front) {
    BakedMesh mesh = placement().mesh;
    long place = HitRecords.place(instance, block, slot, front, 0);
    records.set(0, t, u, v, number, mesh.face(number), place);
  }

  /** Returns how far on each axis of the world the true corners may lie from those loaded. */
  public double[] slack() {
    Placement placement = placement();
    double precision = SPARE * placement.mesh.tree.precision;
    double x = largest(0);
    double y = largest(1);
    double z = largest(2);
    slack[0] = turned ? placement.spread(0, x, y, z) : x;
    slack[1] = turned ? placement.spread(1, x, y, z) : y;
    slack[2] = turned ? placement.spread(2, x, y, z) : z;
    for (int axis = 0; axis < 3; axis++) {
      slack[axis] = precision * slack[axis] + WORLD_ROUNDING * Math.abs(anchor[axis]);
    }
    return slack;
  }

  /** On bits, as Java's rules for NaN make the maximum of doubles slow. */
  private double largest(int axis) {
    long a = Double.doubleToRawLongBits(Math.abs(stored[axis]));
    long b = Double.doubleToRawLongBits(Math.abs(stored[3 + axis]));
    long c = Double.doubleToRawLongBits(Math.abs(stored[6 + axis]));
    return Double.longBitsToDouble(Math.max(a, Math.max(b, c)));
  }
}
