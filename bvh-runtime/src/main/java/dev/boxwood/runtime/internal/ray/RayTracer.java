package dev.boxwood.runtime.internal.ray;

import dev.boxwood.runtime.Cull;
import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.ray.Search.Goal;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.scene.Instances;
import dev.boxwood.runtime.internal.scene.LoneMesh;
import dev.boxwood.runtime.internal.scene.Sight;
import dev.boxwood.runtime.internal.surface.HitRecords;
import dev.boxwood.runtime.internal.surface.Screen;
import org.jspecify.annotations.Nullable;

/** One thread's ray queries: sets the search up and picks the walk. */
public final class RayTracer {
  /** With fewer rays, a batch costs more than it saves. */
  static final int MIN_BATCH = 8;

  public final Search search = new Search();
  public final Sight sight;

  private final Geometry geometry;
  private final SingleWalk single;

  /** Null for a mesh on its own. */
  private final @Nullable SingleSceneWalk singleInScene;

  private final HitRecords scratch = new HitRecords();

  public RayTracer(Geometry geometry) {
    this.geometry = geometry;
    sight = new Sight(geometry);
    single = new SingleWalk(search);
    singleInScene = geometry instanceof LoneMesh ? null : new SingleSceneWalk(search, single);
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
    search.crossings.list(hits, ray.get(0, 7));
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

  /**
   * Lists the stored triangles that a ray in stored coordinates crosses, filters aside, in no order
   * and with any copies.
   *
   * @param shared whether it serves many points, so that no warm-up would pay
   */
  public HitRecords crossings(BakedMesh mesh, double[] line, boolean shared) {
    Cull cull = search.cull;
    Screen screen = search.screen;
    search.cull = Cull.NONE;
    search.screen = null;
    try {
      scratch.resize(0);
      search.collect(Goal.EXACT, scratch);
      single.traceStored(search.steps(shared ? 0 : 1), mesh, line);
    } finally {
      search.cull = cull;
      search.screen = screen;
    }
    return scratch;
  }

  private void trace(RayArray rays) {
    if (rays.count < MIN_BATCH) {
      for (int i = 0; i < rays.count; i++) {
        if (singleInScene == null) {
          single.trace(geometry, rays, i);
        } else {
          singleInScene.trace(geometry, sight, rays, i);
        }
      }
      return;
    }
    Workspace workspace = Workspace.borrow();
    try {
      if (geometry instanceof LoneMesh) {
        workspace.meshes.trace(search, geometry.placement(0), rays);
      } else {
        workspace.scenes().trace(search, (Instances) geometry, sight, rays, single);
      }
    } finally {
      workspace.giveBack();
    }
  }
}
