package dev.boxwood.conformance.queries;

import dev.boxwood.conformance.queries.TestRays.Kind;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Collision;
import dev.boxwood.runtime.Contact;
import dev.boxwood.runtime.Contacts;
import dev.boxwood.runtime.Cull;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.HitFilter;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Mask;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Region;
import dev.boxwood.runtime.Shape;
import dev.boxwood.runtime.TestCounts;
import dev.boxwood.runtime.Triangle;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A little work of each kind that a query can do. It allocates nothing itself. */
final class EveryQuery {
  private static final Mask MASK = Mask.groups("left").inverted();
  private static final double[] WEDGE = {1, 1, 0, 0.2, -1, 1, 0, 0.2};
  private static final Bvh ROD = rod();

  final Map<String, Consumer<Query>> kinds = new LinkedHashMap<>();

  private long digest;
  private Query collided;
  private Collision collision;
  private final Rays scattered;
  private final Rays coherent;
  private final double[] points;
  private final Ray ray = new Ray();
  private final Hit hit = new Hit();
  private final Hit otherHit = new Hit();
  private final Hits hits = new Hits();
  private final boolean[] flags;
  private final Region region = new Region();
  private final Shape shape = new Shape();
  private final Contact contact = new Contact();
  private final Contacts contacts = new Contacts();
  private final TestCounts counts = new TestCounts();
  private final HitFilter filter = (_, candidate) -> candidate.textureU() + candidate.u() < 0.8;
  private final Predicate<Triangle> visitor = this::note;
  private final BiConsumer<Hit, Hit> pairVisitor = this::notePair;

  /** Takes triangles to aim at, and how many single rays and points to use. */
  EveryQuery(double[] corners, int singles) {
    scattered = TestMesh.rays(corners, 1, 10 + 2 * singles);
    coherent = TestRays.inFloats(TestRays.coherent(Kind.CAMERA, corners, 2, 1 + singles / 20), 8);
    flags = new boolean[Math.max(scattered.size(), coherent.size())];
    points = new double[3 * singles];
    for (int i = 0; i < singles; i++) {
      scattered.get(i, ray);
      points[3 * i] = ray.originX();
      points[3 * i + 1] = ray.originY();
      points[3 * i + 2] = ray.originZ();
    }
    double[] distances = new double[singles];
    forEachRay("closestHit", query -> note(query.closestHit(ray, hit) ? hit.t() : 0));
    forEachRay("anyHit", query -> note(query.anyHit(ray) ? 1 : 0));
    forEachRay("allHits", query -> note(query.allHits(ray, hits)));
    forEachRay("countTests", query -> query.countTests(ray, counts));
    forEachRay("shading", this::shade);
    kinds.put("scattered batch", query -> batch(query, scattered));
    kinds.put("coherent batch", query -> batch(query, coherent));
    kinds.put("screened batch", this::screened);
    kinds.put("closestPoints", this::closestPoints);
    kinds.put(
        "signedDistances",
        query -> {
          query.signedDistances(points, distances);
          note(distances[0]);
        });
    kinds.put("overlap", this::overlap);
    forEachRay("sweep", this::sweep);
    kinds.put("collision", this::collide);
    kinds.put("sweeps", this::sweeps);
    Rays layered = scattered.withLayers(new SplittableRandom(3).ints(scattered.size()).toArray());
    kinds.put("layered batch", query -> batch(query, layered));
  }

  /** Does each kind of work, and returns a digest of the answers. */
  long runAll(Query query) {
    digest = 0;
    kinds.values().forEach(work -> work.accept(query));
    return digest;
  }

  private void forEachRay(String name, Consumer<Query> work) {
    kinds.put(
        name,
        query -> {
          for (int i = 0; i < points.length / 3; i++) {
            scattered.get(i, ray);
            work.accept(query);
          }
        });
  }

  private void shade(Query query) {
    if (query.closestHit(ray, hit)) {
      note(hit);
      note(hit.x() + hit.facingNormalY() + hit.textureV());
      note(query.anyHit(hit.spawn(0, 1, 0, ray)) ? 1 : 0);
      note(query.anyHit(hit.spawnTo(3, 4, 5, ray)) ? 1 : 0);
    }
  }

  private void batch(Query query, Rays rays) {
    query.closestHits(rays, hits);
    query.anyHits(rays, flags);
    for (int i = 0; i < rays.size(); i++) {
      note(flags[i] ? hits.t(i) + hits.face(i) : 0);
    }
  }

  private void screened(Query query) {
    try {
      batch(query.cull(Cull.BACK).filter(filter).mask(MASK), scattered);
    } finally {
      query.cull(Cull.NONE).filter(null).mask(null);
    }
  }

  private void closestPoints(Query query) {
    query.closestPoints(points, hits);
    for (int i = 0; i < hits.size(); i++) {
      note(hits.t(i));
    }
  }

  private void overlap(Query query) {
    query.overlap(region.box(-1, -1, 0, 0, 1, 2), visitor);
    query.overlap(region.sphere(points[0], points[1], points[2], 1), visitor);
    query.overlap(region.frustum(WEDGE), visitor);
    query.overlap(region.capsule(-1, 0, 0, 1, 1, 0, 0.2), visitor);
    query.overlap(region.orientedBox(0, 0, 1, 1, 0.2, 0.5, 1, 2, 3, 4), visitor);
  }

  private void sweep(Query query) {
    boolean stopped = query.sweep(shape.sphere(0.1), ray, contact);
    note(stopped ? contact.x() + contact.normalY() : contact.depth());
  }

  private void sweeps(Query query) {
    query.sweeps(shape.capsule(0.1, 0.2, 0, 0.1), scattered, contacts);
    note(contacts.get(0, contact).t());
  }

  private void collide(Query query) {
    if (!query.equals(collided)) {
      collision = new Collision(query, ROD.newQuery());
      collided = query;
    }
    collision.forEachPair(pairVisitor);
    note(collision.distance(hit, otherHit));
  }

  private static Bvh rod() {
    try {
      return TestMesh.cube().scaled(2, 0.1f, 0.1f).bake();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void notePair(Hit first, Hit second) {
    note(first);
    note(second.x());
  }

  private boolean note(Triangle triangle) {
    note(triangle.cornerZ(2) + triangle.normalX() + (triangle.doubleSided() ? 1 : 0));
    note(triangle.face() + triangle.material() + triangle.group() + triangle.object());
    return true;
  }

  private void note(double value) {
    digest = 31 * digest + Double.doubleToLongBits(value);
  }
}
