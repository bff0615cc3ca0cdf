package dev.boxwood.benchmarks;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.tracer.Png;
import dev.boxwood.tracer.RenderOptions;
import dev.boxwood.tracer.Renderer;
import dev.boxwood.tracer.Vec3;
import java.util.List;
import java.util.stream.IntStream;

/** Times a shaded 1920x1080 picture and its PNG beside its rays alone, warm and on all cores. */
final class RenderBenchmark {
  private static final int WIDTH = 1920;
  private static final int HEIGHT = 1080;
  private static final int ROUNDS = 10;

  /** The camera and shadow rays of a strip of the picture, eight samples high. */
  private record Strip(Rays camera, Rays shadow) {}

  private final Bvh bvh;
  private final RenderOptions options;
  private final Vec3 eye;
  private final Vec3 forward;
  private final Vec3 right;
  private final Vec3 up;
  private final Vec3 light;

  private RenderBenchmark(Bvh bvh, int antialias) {
    this.bvh = bvh;
    RenderOptions framed =
        Renderer.frame(
            bvh, RenderOptions.defaults().withSize(WIDTH, HEIGHT).withAntialias(antialias));
    eye = framed.eye().orElseThrow();
    Vec3 sight = framed.lookAt().orElseThrow().minus(eye);
    forward = sight.unit();
    right = forward.cross(framed.up().orElseThrow()).unit();
    up = right.cross(forward);
    light = eye.plus(up.minus(right), sight.length());
    options = framed.withLights(List.of(light));
  }

  /** Takes a mesh with no mirror or glass, whose rays this does not follow. */
  static void run(Bvh bvh) {
    new RenderBenchmark(bvh, 2).run();
    new RenderBenchmark(bvh, 1).run();
  }

  private void run() {
    List<Strip> strips =
        IntStream.range(0, HEIGHT * options.antialias() / 8).mapToObj(this::strip).toList();
    ThreadLocal<Query> queries = ThreadLocal.withInitial(bvh::newQuery);
    ThreadLocal<Hits> hits = ThreadLocal.withInitial(Hits::new);
    double picture = Double.MAX_VALUE;
    double rays = Double.MAX_VALUE;
    for (int round = 0; round < ROUNDS; round++) {
      long start = System.nanoTime();
      Png.encode(Renderer.render(bvh, options));
      long drawn = System.nanoTime();
      strips.parallelStream()
          .forEach(
              strip -> {
                queries.get().closestHits(strip.camera, hits.get());
                queries.get().anyHits(strip.shadow, new boolean[strip.shadow.size()]);
              });
      rays = Math.min(rays, (System.nanoTime() - drawn) / 1e6);
      picture = Math.min(picture, (drawn - start) / 1e6);
    }
    System.out.printf(
        "render, warm, --antialias %d: %.0f ms, %.2fx its rays alone (%.0f ms)%n",
        options.antialias(), picture, picture / rays, rays);
  }

  private Strip strip(int number) {
    int width = WIDTH * options.antialias();
    int height = HEIGHT * options.antialias();
    double step = 2 * Math.tan(Math.toRadians(options.fov().orElseThrow() / 2)) / height;
    Rays camera = Rays.allocate(8 * width);
    Rays shadow = Rays.allocate(8 * width);
    int lit = 0;
    Query query = bvh.newQuery();
    Ray ray = new Ray();
    Hit hit = new Hit();
    for (int i = 0; i < camera.size(); i++) {
      int column = i / 8;
      int row = 8 * number + i % 8;
      Vec3 d =
          forward.plus(right, (column - width / 2.0) * step).plus(up, (height / 2.0 - row) * step);
      camera.set(i, ray.set(eye.x(), eye.y(), eye.z(), d.x(), d.y(), d.z()));
      if (query.closestHit(ray, hit)) {
        Vec3 normal = new Vec3(hit.facingNormalX(), hit.facingNormalY(), hit.facingNormalZ());
        if (normal.dot(light.minus(eye.plus(d, hit.t()))) > 0) {
          shadow.set(lit++, hit.spawnTo(light.x(), light.y(), light.z(), ray));
        }
      }
    }
    return new Strip(camera, shadow.slice(0, lit));
  }
}
