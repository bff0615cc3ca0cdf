package dev.boxwood.runtime.internal.inside;

import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.geometry.ExactTest;
import dev.boxwood.runtime.internal.proximity.SeenTriangles;
import dev.boxwood.runtime.internal.ray.RayTracer;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.scene.Instances;
import dev.boxwood.runtime.internal.surface.HitRecords;
import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.tree.Tree;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The generalized winding number (Jacobson, Kavan and Sorkine-Hornung, 2013) of a point, or of a
 * row of them along z. A mesh less its caps is closed, so one ray counts that for the whole row.
 * What remains is the solid angle of the caps.
 */
public final class WindingWalk {
  /** How far away nodes count as a whole. A sign takes the first of these that settles it. */
  private static final double[] OPENINGS = {0.25, 1, 3, 12};

  private static final int MOST_STEPS_ASIDE = 8;

  private final Geometry geometry;
  private final RayTracer tracer;
  private final Tally tally = new Tally();
  private final SeenTriangles seen = new SeenTriangles();
  private final CapCrossings capCrossings = new CapCrossings();
  private final CapAngle angle = new CapAngle();
  private final double[] line = {0, 0, 0, 0, 0, 0, 0, Double.POSITIVE_INFINITY};

  private final double[] asked = new double[3];

  // The row.
  private double x;
  private double y;
  private double z;
  private double spacing;
  private int count;

  // For each of its points: the whole part, and whether a closed instance holds it.
  private int[] wholes = {};
  private boolean[] held = {};

  /** The instances with rims. */
  private int[] open = new int[8];

  private int openCount;
  private double margin;

  /** Answers for a point that lies on a cap, from beside it. */
  private @Nullable WindingWalk aside;

  public WindingWalk(Geometry geometry, RayTracer tracer) {
    this.geometry = geometry;
    this.tracer = tracer;
  }

  public boolean contains(double x, double y, double z) {
    trace(x, y, z, 1, 1);
    return contains(0);
  }

  public double number(double x, double y, double z) {
    trace(x, y, z, 1, 1);
    return number(0);
  }

  /** Takes up a row, whose points are then asked for by their place in it. */
  public void trace(double x, double y, double z, double spacing, int count) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.spacing = spacing;
    this.count = count;
    if (wholes.length < count) {
      wholes = new int[count];
      held = new boolean[count];
    }
    Arrays.fill(wholes, 0, count, 0);
    Arrays.fill(held, 0, count, false);
    openCount = 0;
    if (!Double.isFinite(x + y + z)) {
      return;
    }
    if (geometry instanceof Instances) {
      visit(geometry.tree, 0);
    } else {
      enter(0);
    }
  }

  public boolean contains(int point) {
    margin = 0.5;
    return held[point] || (openCount > 0 && Math.abs(number(point, 0)) > 0.5);
  }

  /** Returns how far from one half the number of the last point that was asked surely is. */
  public double margin() {
    return margin;
  }

  public double number(int point) {
    return openCount == 0 ? wholes[point] : number(point, OPENINGS.length - 1);
  }

  private double number(int point, int firstOpening) {
    double number = estimate(point, firstOpening);
    double step = Math.max(angle.clearance, 0x1p-50 * (Math.abs(x) + Math.abs(y) + Math.abs(z)));
    WindingWalk walk = this;
    for (int i = 0; walk.angle.clearance > 0 && i < MOST_STEPS_ASIDE; i++, step *= 8) {
      walk = aside = aside == null ? new WindingWalk(geometry, tracer) : aside;
      // A way that no plane of a model is likely to hold.
      walk.trace(x + step, y + step / Math.E, z + point * spacing + step / Math.PI, 1, 1);
      number = walk.estimate(0, firstOpening);
      margin = walk.margin;
    }
    return number;
  }

  private double estimate(int point, int firstOpening) {
    double along = point * spacing;
    asked[0] = x;
    asked[1] = y;
    asked[2] = z + along;
    for (int opening = firstOpening; ; opening++) {
      angle.start();
      for (int i = 0; i < openCount; i++) {
        angle.add(geometry.placement(open[i]), asked, OPENINGS[opening], along);
      }
      double number = wholes[point] + angle.sum();
      margin = Math.abs(Math.abs(number) - 0.5) - angle.doubt;
      if (opening == OPENINGS.length - 1 || margin > 0) {
        return number;
      }
    }
  }

  /** Closed instances count only around the row, but open ones from any distance. */
  private void visit(Tree top, int reference) {
    long node = top.node(reference);
    for (int column = 0; column < NodeLayout.WIDTH; column++) {
      int child = top.child(node, column);
      if ((geometry.hasRims() || meetsRow(top, node, column)) && tracer.sight.sees(child)) {
        if (child >= 0) {
          visit(top, child);
        } else {
          enter(Instances.instance(child));
        }
      }
    }
  }

  private boolean meetsRow(Tree top, long node, int column) {
    double start = z - top.originZ;
    return top.side(node, column, 0) <= x - top.originX
        && top.side(node, column, 1) >= x - top.originX
        && top.side(node, column, 2) <= y - top.originY
        && top.side(node, column, 3) >= y - top.originY
        && top.side(node, column, 4) <= start + (count - 1) * spacing
        && top.side(node, column, 5) >= start;
  }

  private void enter(int instance) {
    Placement placement = geometry.placement(instance);
    BakedMesh mesh = placement.mesh;
    if (mesh.shell.hasRims) {
      open = openCount < open.length ? open : Arrays.copyOf(open, 2 * openCount);
      open[openCount++] = instance;
    }
    placement.storePoint(x, y, z, line);
    placement.storeDirection(0, 0, 1, line, 3);
    if (passesBy(mesh.tree.reach)) {
      return;
    }
    tally.start(count, spacing);
    seen.clear();
    HitRecords hits = tracer.crossings(mesh, line, count > 1);
    for (int i = 0; i < hits.count(); i++) {
      if (hits.has(i, ExactTest.OWNED) && (!mesh.hasCopies || seen.add(hits.triangle(i)))) {
        int weight = mesh.shell.weight(hits.triangle(i));
        tally.add(hits.t(i), hits.front(i) ? -weight : weight);
      }
    }
    if (mesh.shell.hasRims) {
      capCrossings.tally(mesh.shell.rims(), line, mesh.flipped ? 1 : -1, tally);
    }
    int[] sums = tally.finish();
    for (int i = 0; i < count; i++) {
      int whole = mesh.shell.alternates ? sums[i] & 1 : sums[i];
      wholes[i] += whole;
      held[i] |= whole != 0 && !mesh.shell.hasRims;
    }
  }

  /** Returns whether the whole row lies to one side of a cube around the stored origin. */
  private boolean passesBy(double reach) {
    for (int axis = 0; axis < 3; axis++) {
      double end = line[axis] + (count - 1) * spacing * line[3 + axis];
      if ((line[axis] > reach && end > reach) || (line[axis] < -reach && end < -reach)) {
        return true;
      }
    }
    return false;
  }
}
