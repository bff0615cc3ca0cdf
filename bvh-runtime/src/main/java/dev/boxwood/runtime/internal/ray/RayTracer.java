package dev.boxwood.runtime.internal.ray;

import dev.boxwood.runtime.Cull;
import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.ray.Search.Goal;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.scene.Instances;
import dev.boxwood.runtime.internal.scene.LoneMesh;
import dev.boxwood.runtime.internal.surface.HitRecords;
import dev.boxwood.runtime.internal.surface.Screen;
import org.jspecify.annotations.Nullable;

/** One thread's ray queries: sets the search up and picks the walk. */
public final class RayTracer {
  public final Search search = new Search();

  private final Geometry geometry;
  private final SingleWalk single;
  private @Nullable PacketTracer packets;
  private @Nullable SceneWalk scenes;
  private final HitRecords scratch = new HitRecords();

  public RayTracer(Geometry geometry) {
    this.geometry = geometry;
    single = new SingleWalk(search, geometry.stackSize());
  }

  public void closest(RayArray rays, HitRecords hits) {
    hits.resize(rays.count);
    search.collect(Goal.CLOSEST, hits);
    trace(rays);
  }

  public void any(RayArray rays, boolean[] hits) {
    search.flag(hits);
    trace(rays);
  }

  public void all(RayArray ray, HitRecords hits) {
    hits.resize(0);
    search.collect(Goal.ALL, hits);
    trace(ray);
    Crossings.sortDistinct(hits);
    Crossings.mergeEdges(hits);
  }

  /** Finds a ray's closest hit only to count the tests that it takes. */
  public void count(RayArray ray) {
    single.boxTests = 0;
    single.triangleTests = 0;
    single.counting = true;
    try {
      closest(ray, scratch);
    } finally {
      single.counting = false;
    }
  }

  public long boxTests() {
    return single.boxTests;
  }

  public long triangleTests() {
    return single.triangleTests;
  }

  /** Returns whether a point in stored coordinates is inside a closed mesh, filters aside. */
  public boolean encloses(BakedMesh mesh, double[] point) {
    Cull cull = search.cull;
    Screen screen = search.screen;
    search.cull = Cull.NONE;
    search.screen = null;
    try {
      scratch.resize(0);
      search.collect(Goal.ALL, scratch);
      single.traceAlongX(mesh, point);
    } finally {
      search.cull = cull;
      search.screen = screen;
    }
    Crossings.sortDistinct(scratch);
    int winding = Crossings.winding(scratch);
    return mesh.header.getMesh().getInconsistentEdges() == 0 ? winding != 0 : (winding & 1) != 0;
  }

  private void trace(RayArray rays) {
    // With 128 bits, the JIT has no instructions for some of what a packet does with doubles.
    if (Kernel.LANES < 8 || rays.count < PacketTracer.MIN_RAYS) {
      for (int i = 0; i < rays.count; i++) {
        single.trace(geometry, rays, i);
      }
      return;
    }
    if (packets == null) {
      packets = new PacketTracer(search, geometry.stackSize());
    }
    if (geometry instanceof LoneMesh lone) {
      traceInPackets(lone.mesh, rays, packets);
      return;
    }
    if (scenes == null) {
      scenes = new SceneWalk((Instances) geometry, search, single, packets);
    }
    scenes.trace(rays);
  }

  private void traceInPackets(BakedMesh mesh, RayArray rays, PacketTracer packets) {
    for (int from = 0; from < rays.count; from += Packet.SIZE) {
      int count = Math.min(Packet.SIZE, rays.count - from);
      for (int ray = from; ray < from + count; ray++) {
        search.miss(ray);
      }
      packets.packet.load(mesh.tree, rays, from, count);
      for (long left = packets.trace(mesh, count); left != 0; left &= left - 1) {
        single.trace(geometry, rays, from + Long.numberOfTrailingZeros(left));
      }
    }
  }
}
