package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.Gate;
import dev.boxwood.runtime.internal.grid.Sampler;
import dev.boxwood.runtime.internal.inside.WindingWalk;
import dev.boxwood.runtime.internal.proximity.PointWalk;
import dev.boxwood.runtime.internal.ray.RayArray;
import dev.boxwood.runtime.internal.ray.RayTracer;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.scene.Sight;
import dev.boxwood.runtime.internal.surface.HitRecords;
import dev.boxwood.runtime.internal.sweep.SweepWalk;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.jspecify.annotations.Nullable;

/** One thread's working memory, and what it does with a piece of a batch. */
final class Worker {
  /** Answers some rows of a batch, at their own places among the answers. */
  interface Step<A> {
    void run(Worker worker, int from, int count, A answers);
  }

  final Gate.Pass pass;
  final RayTracer tracer;
  final Sight sight;
  final Callbacks callbacks;
  private final Geometry geometry;
  private @Nullable PointWalk points;
  private @Nullable SweepWalk sweeps;
  private final Ray path = new Ray();
  private @Nullable WindingWalk winding;
  private @Nullable Sampler sampler;

  // The piece in hand, in whichever array has its type, and its answers.
  private float[] floats = {};
  private double[] doubles = {};
  private boolean inFloats;
  private int columns;
  private @Nullable HitRecords hits;
  private boolean[] flags = {};

  Worker(Geometry geometry) {
    this.geometry = geometry;
    pass = geometry.gate.newPass();
    tracer = new RayTracer(geometry);
    sight = tracer.sight;
    callbacks = new Callbacks(geometry);
  }

  void choose(Cull cull, @Nullable Mask mask, @Nullable HitFilter filter) {
    callbacks.mask = mask;
    callbacks.filter = filter;
    tracer.search.cull = cull;
    tracer.search.screen = mask == null && filter == null ? null : callbacks;
  }

  /** Takes all the settings of another worker. */
  void follow(Worker other) {
    choose(other.tracer.search.cull, other.callbacks.mask, other.callbacks.filter);
    sight.layers = other.sight.layers;
    sight.ignored = other.sight.ignored;
  }

  PointWalk points() {
    if (points == null) {
      points = new PointWalk(geometry, sight);
    }
    return points;
  }

  SweepWalk sweeps() {
    if (sweeps == null) {
      sweeps = new SweepWalk(geometry, sight);
    }
    return sweeps;
  }

  void sweeps(int from, int count, Contacts answers) {
    SweepWalk walk = sweeps();
    path.interval(0, Double.POSITIVE_INFINITY);
    for (int i = 0; i < count; i++) {
      for (int column = 0; column < columns; column++) {
        path.values[column] = at(i, column);
      }
      sight.focus(i);
      walk.sweep(answers.shape, path.values, callbacks);
      answers.set(from + i, walk);
    }
  }

  WindingWalk winding() {
    if (winding == null) {
      winding = new WindingWalk(geometry, tracer);
    }
    return winding;
  }

  Sampler sampler() {
    if (sampler == null) {
      sampler = new Sampler(geometry, sight, winding(), points());
    }
    return sampler;
  }

  double signedDistance(double x, double y, double z) {
    boolean inside = winding().contains(x, y, z);
    double distance = points().closest(x, y, z, Double.POSITIVE_INFINITY, null).t(0);
    return inside && distance > 0 ? -distance : distance;
  }

  /** Copies some rows into an array, and has a step answer them. */
  <A> void run(Step<A> step, Rows rows, int from, int count, A answers) {
    columns = rows.columns();
    int values = count * columns;
    inFloats = rows.layout() instanceof ValueLayout.OfFloat;
    if (inFloats && floats.length < values) {
      floats = new float[values];
    } else if (!inFloats && doubles.length < values) {
      doubles = new double[values];
    }
    Object array = inFloats ? floats : doubles;
    MemorySegment.copy(rows.segment(), rows.layout(), rows.offset(from), array, 0, values);
    callbacks.firstRay = from;
    rows.seen().tell(sight, from);
    try {
      step.run(this, from, count, answers);
    } finally {
      callbacks.firstRay = 0;
      Rows.Seen.ALL.tell(sight, 0);
    }
  }

  void closestHits(int from, int count, HitRecords answers) {
    if (hits == null) {
      hits = new HitRecords();
    }
    tracer.closest(rays(count), hits);
    for (int i = 0; i < count; i++) {
      hits.copy(i, answers, from + i);
    }
  }

  void anyHits(int from, int count, boolean[] answers) {
    if (flags.length < count) {
      flags = new boolean[count];
    }
    tracer.any(rays(count), flags);
    System.arraycopy(flags, 0, answers, from, count);
  }

  void closestPoints(int from, int count, HitRecords answers) {
    for (int i = 0; i < count; i++) {
      points()
          .closest(at(i, 0), at(i, 1), at(i, 2), Double.POSITIVE_INFINITY, callbacks)
          .copy(0, answers, from + i);
    }
  }

  void containsEach(int from, int count, boolean[] answers) {
    for (int i = 0; i < count; i++) {
      answers[from + i] = winding().contains(at(i, 0), at(i, 1), at(i, 2));
    }
  }

  void windingNumbers(int from, int count, double[] answers) {
    for (int i = 0; i < count; i++) {
      answers[from + i] = winding().number(at(i, 0), at(i, 1), at(i, 2));
    }
  }

  void signedDistances(int from, int count, double[] answers) {
    for (int i = 0; i < count; i++) {
      answers[from + i] = signedDistance(at(i, 0), at(i, 1), at(i, 2));
    }
  }

  private RayArray rays(int count) {
    return new RayArray(inFloats ? floats : null, doubles, 0, columns, count);
  }

  private double at(int row, int column) {
    return inFloats ? floats[columns * row + column] : doubles[columns * row + column];
  }
}
