package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.Gate;
import dev.boxwood.runtime.internal.grid.Sampler;
import dev.boxwood.runtime.internal.proximity.OverlapWalk;
import dev.boxwood.runtime.internal.ray.RayTracer;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.sweep.SweepWalk;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Asks questions of a mesh or a scene. It belongs to one thread at a time, and allocates nothing
 * once warm.
 *
 * <p>All coordinates are the mesh's own, or the scene's. Where two answers tie, the lowest instance
 * and then the lowest triangle wins, so no answer depends on the strategy, the kernel or the batch.
 * Every method that looks at triangles throws {@link IllegalStateException} once a file is closed,
 * if this query is already running, or during its scene's commit. Damage that opening did not check
 * for throws {@link java.io.UncheckedIOException}. After any exception the answers are undefined,
 * and the query can be used again.
 *
 * <p>An array of points is rows of x, y, z; any other length throws {@link
 * IllegalArgumentException}. An array for answers may be longer than needed; a shorter one throws
 * {@link IndexOutOfBoundsException}.
 */
public final class Query {
  final Geometry geometry;
  private final Gate.Pass pass;
  private final RayTracer tracer;
  final Worker worker;
  final Crew crew;
  private final boolean[] oneFlag = new boolean[1];
  private @Nullable OverlapWalk overlaps;

  // Kept so that an array that is used again costs no new wrapper.
  private double @Nullable [] lastArray;
  private @Nullable Points lastPoints;

  Query(Geometry geometry) {
    this.geometry = geometry;
    worker = new Worker(geometry);
    crew = new Crew(geometry, worker);
    pass = worker.pass;
    tracer = worker.tracer;
  }

  /** Sets which side rays pass through from now on. At first, none. */
  public Query cull(Cull cull) {
    tracer.search.cull = Objects.requireNonNull(cull);
    return this;
  }

  /** Sets a callback that may turn rays' hits down from now on, or null for none. */
  public Query filter(@Nullable HitFilter filter) {
    worker.choose(tracer.search.cull, worker.callbacks.mask, filter);
    return this;
  }

  /**
   * Sets which triangles rays, closest points, overlaps and sweeps find from now on, or null for
   * all.
   *
   * @throws IllegalArgumentException if one of its names differs from a stored one only by case
   */
  public Query mask(@Nullable Mask mask) {
    if (mask != null && !geometry.soundMasks.contains(mask)) {
      geometry.gate.checkOpen();
      mask.checkCase(geometry.meshes());
      geometry.soundMasks.add(mask);
    }
    worker.choose(tracer.search.cull, mask, worker.callbacks.filter);
    return this;
  }

  /**
   * Sets which layers every kind of query sees from now on, a bit for each. An instance is seen if
   * it is on any of them. At first -1, which is all. A file on its own has no layers, and is always
   * seen.
   */
  public Query layers(int layers) {
    worker.sight.layers = layers;
    return this;
  }

  /**
   * Sets an instance of a scene that no kind of query sees from now on, such as the shooter, or -1
   * for none.
   */
  public Query ignore(int instance) {
    worker.sight.ignored = instance;
    return this;
  }

  /**
   * Sets how many threads share each batch from now on. At first, one. The calling thread is one of
   * them, and the others come from its fork-join pool, or else from the common pool. The answers
   * are the same, but a filter is then called from several threads at once.
   *
   * @throws IllegalArgumentException if the count is below 1
   */
  public Query threads(int threads) {
    if (threads < 1) {
      throw new IllegalArgumentException("threads must be at least 1, not " + threads);
    }
    crew.threads = threads;
    return this;
  }

  /** Finds a ray's first hit. Returns whether there is one; if not, the hit becomes a miss. */
  public boolean closestHit(Ray ray, Hit hit) {
    pass.enter();
    try {
      tracer.closest(ray.array, hit.reset(geometry));
    } finally {
      pass.leave();
    }
    return hit.isHit();
  }

  /** Returns whether a ray hits anything, which is quicker to learn than what it hits first. */
  public boolean anyHit(Ray ray) {
    pass.enter();
    try {
      tracer.any(ray.array, oneFlag);
    } finally {
      pass.leave();
    }
    return oneFlag[0];
  }

  /**
   * Finds each ray's first hit, as answer i for ray i. This is the fastest way to trace. Runs of 64
   * rays that go nearly the same way, such as tiles of 8 x 8 pixels, are faster still.
   */
  public void closestHits(Rays rays, Hits hits) {
    pass.enter();
    try {
      hits.reset(geometry);
      if (rays.array != null && crew.threads == 1) {
        rays.rows.seen().tell(worker.sight, 0);
        tracer.closest(rays.array, hits.records);
      } else {
        hits.records.resize(rays.size());
        crew.run(Worker::closestHits, rays.rows, hits.records);
      }
    } finally {
      Rows.Seen.ALL.tell(worker.sight, 0);
      pass.leave();
    }
  }

  /** Sets {@code hits[i]} to whether ray i hits anything. */
  public void anyHits(Rays rays, boolean[] hits) {
    Objects.checkFromIndexSize(0, rays.size(), hits.length);
    pass.enter();
    try {
      if (rays.array != null && crew.threads == 1) {
        rays.rows.seen().tell(worker.sight, 0);
        tracer.any(rays.array, hits);
      } else {
        crew.run(Worker::anyHits, rays.rows, hits);
      }
    } finally {
      Rows.Seen.ALL.tell(worker.sight, 0);
      pass.leave();
    }
  }

  /**
   * Finds every hit along a ray, nearest first, and returns how many there are. A crossing through
   * an edge or a corner that triangles share is listed once; surfaces that lie on each other are
   * each listed. The first is the one that {@link #closestHit} finds.
   */
  public int allHits(Ray ray, Hits hits) {
    pass.enter();
    try {
      tracer.all(ray.array, hits.reset(geometry));
    } finally {
      pass.leave();
    }
    return hits.size();
  }

  /** Counts the tests that finding a ray's first hit takes. Other queries do no counting. */
  public void countTests(Ray ray, TestCounts counts) {
    pass.enter();
    try {
      tracer.count(ray.array);
    } finally {
      pass.leave();
    }
    counts.boxes = tracer.boxTests();
    counts.triangles = tracer.triangleTests();
  }

  /**
   * Finds the point of the surface nearest to a given point; its {@link Hit#t} is the distance.
   * Returns false if the point is not finite or the mask leaves nothing.
   */
  public boolean closestPoint(double x, double y, double z, Hit hit) {
    return closestPoint(x, y, z, Double.POSITIVE_INFINITY, hit);
  }

  /**
   * Finds the nearest point that is at most a distance away, to within the stored rounding. Returns
   * whether there is one; if not, the hit becomes a miss.
   */
  public boolean closestPoint(double x, double y, double z, double maxDistance, Hit hit) {
    pass.enter();
    try {
      worker
          .points()
          .closest(x, y, z, maxDistance, worker.callbacks)
          .copy(0, hit.reset(geometry), 0);
    } finally {
      pass.leave();
    }
    return hit.isHit();
  }

  /** Finds the closest point for each x, y, z in an array, as answer i for point i. */
  public void closestPoints(double[] xyz, Hits hits) {
    closestPoints(wrapped(xyz), hits);
  }

  /** Finds the closest point for each of a batch, as answer i for point i. */
  public void closestPoints(Points points, Hits hits) {
    pass.enter();
    try {
      hits.reset(geometry).resize(points.size());
      crew.run(Worker::closestPoints, points.rows, hits.records);
    } finally {
      pass.leave();
    }
  }

  /**
   * Returns the generalized winding number of a point: 1 inside a closed surface, 0 outside, and a
   * fraction near holes. Overlapping shells and instances add up, and one that faces inward counts
   * -1. Flipped and repeated faces and inner walls count as baking has put them right. A point that
   * is not finite has 0. Culling, filter and mask play no part.
   *
   * @throws IllegalStateException if it meets an open mesh that release 1.0 baked
   */
  public double windingNumber(double x, double y, double z) {
    pass.enter();
    try {
      return worker.winding().number(x, y, z);
    } finally {
      pass.leave();
    }
  }

  /** Sets {@code numbers[i]} to the {@link #windingNumber} of point i. */
  public void windingNumbers(double[] xyz, double[] numbers) {
    windingNumbers(wrapped(xyz), numbers);
  }

  /** Sets {@code numbers[i]} to the {@link #windingNumber} of point i. */
  public void windingNumbers(Points points, double[] numbers) {
    run(Worker::windingNumbers, points, numbers, numbers.length);
  }

  /**
   * Returns whether a point is inside: whether its {@link #windingNumber} is beyond one half either
   * way, or a closed instance of a scene holds it. So a shell that faces inward is a cavity in a
   * solid, and a solid on its own. A point on the surface may be either.
   *
   * @throws IllegalStateException if it meets an open mesh that release 1.0 baked
   */
  public boolean contains(double x, double y, double z) {
    pass.enter();
    try {
      return worker.winding().contains(x, y, z);
    } finally {
      pass.leave();
    }
  }

  /** Sets {@code inside[i]} to what {@link #contains} says of point i. */
  public void containsEach(double[] xyz, boolean[] inside) {
    containsEach(wrapped(xyz), inside);
  }

  /** Sets {@code inside[i]} to what {@link #contains} says of point i. */
  public void containsEach(Points points, boolean[] inside) {
    run(Worker::containsEach, points, inside, inside.length);
  }

  /**
   * Returns the distance to the nearest triangle, negative {@linkplain #contains inside}, or
   * infinity for a point that is not finite. The mask plays no part.
   *
   * @throws IllegalStateException if it meets an open mesh that release 1.0 baked
   */
  public double signedDistance(double x, double y, double z) {
    pass.enter();
    try {
      return worker.signedDistance(x, y, z);
    } finally {
      pass.leave();
    }
  }

  /** Sets {@code distances[i]} to the {@link #signedDistance} of point i. */
  public void signedDistances(double[] xyz, double[] distances) {
    signedDistances(wrapped(xyz), distances);
  }

  /** Sets {@code distances[i]} to the {@link #signedDistance} of point i. */
  public void signedDistances(Points points, double[] distances) {
    run(Worker::signedDistances, points, distances, distances.length);
  }

  /**
   * Moves a shape's centre along a ray, from its tMin to its tMax, and finds the first contact.
   * Returns whether there is one. The shape passes through nothing, at any speed or angle.
   *
   * <p>A shape that rests on a surface, as after a contact, can slide along it or leave it. One
   * that starts sunk in a surface, by more than 2^-16 of its radius and the surface's rounding,
   * stops at once. Either way the contact has the {@linkplain Contact#depth depth} and the way out.
   * A ray with no direction asks only that. Culling and the filter play no part.
   */
  public boolean sweep(Shape shape, Ray path, Contact contact) {
    pass.enter();
    try {
      SweepWalk walk = worker.sweeps();
      walk.sweep(shape.capsule, path.values, worker.callbacks);
      contact.set(geometry, walk);
    } finally {
      pass.leave();
    }
    return contact.isHit();
  }

  /** Does a {@link #sweep} of one shape along each ray, as answer i for ray i. */
  public void sweeps(Shape shape, Rays paths, Contacts contacts) {
    pass.enter();
    try {
      contacts.reset(geometry, shape, paths.size());
      crew.run(Worker::sweeps, paths.rows, contacts);
    } finally {
      pass.leave();
    }
  }

  /**
   * Writes a value for each point of a grid, at that point's place. This is several times as fast
   * as asking for the same points in a batch. The mask plays no part.
   *
   * @throws IllegalStateException if a sign is asked of an open mesh that release 1.0 baked
   */
  public void sample(Grid grid, Grid.Value value, float[] values) {
    Objects.requireNonNull(value);
    Objects.checkFromIndexSize(0, grid.size(), values.length);
    pass.enter();
    try {
      crew.share(
          Sampler.bundles(grid),
          (helper, bundle) -> helper.sampler().sample(grid, value, bundle, crew.threads, values));
    } finally {
      pass.leave();
    }
  }

  /**
   * Visits each triangle that shares a point with a region, once and in no set order. A triangle
   * that only its rounding to floats keeps out of the region is visited too.
   *
   * @param region where to look
   * @param visitor its triangle is valid during that call only
   */
  public void forEachOverlap(Region region, Consumer<Triangle> visitor) {
    overlap(region, null, Objects.requireNonNull(visitor));
  }

  /**
   * As {@link #forEachOverlap}, for a search that may end early.
   *
   * @param region where to look
   * @param goOn returns false to stop
   * @return false if it was stopped
   */
  public boolean overlap(Region region, Predicate<Triangle> goOn) {
    return overlap(region, Objects.requireNonNull(goOn), null);
  }

  private boolean overlap(
      Region region, @Nullable Predicate<Triangle> goOn, @Nullable Consumer<Triangle> visitor) {
    Callbacks callbacks = worker.callbacks;
    pass.enter();
    try {
      if (overlaps == null) {
        overlaps = new OverlapWalk(geometry, worker.sight);
      }
      callbacks.goOn = goOn;
      callbacks.visitor = visitor;
      return overlaps.visit(region.volume, callbacks);
    } finally {
      callbacks.goOn = null;
      callbacks.visitor = null;
      pass.leave();
    }
  }

  private <A> void run(Worker.Step<A> step, Points points, A answers, int room) {
    Objects.checkFromIndexSize(0, points.size(), room);
    pass.enter();
    try {
      crew.run(step, points.rows, answers);
    } finally {
      pass.leave();
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private Points wrapped(double[] xyz) {
    if (lastPoints == null || lastArray != xyz) {
      lastPoints = Points.of(MemorySegment.ofArray(xyz), ValueLayout.JAVA_DOUBLE);
      lastArray = xyz;
    }
    return lastPoints;
  }
}
