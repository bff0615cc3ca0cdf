package dev.boxwood.runtime.internal.proximity;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.ray.Rehearsal;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.step.Kernel;
import dev.boxwood.runtime.internal.step.PointSteps;
import dev.boxwood.runtime.internal.step.WarmUp;
import java.lang.ref.Reference;

/** Warms the vector steps that points take. */
public final class PointWarmUp extends WarmUp {
  public static final PointWarmUp INSTANCE = new PointWarmUp();

  private PointWarmUp() {
    super(4, 1 << 18);
  }

  /** Returns the steps for one more point. */
  static PointSteps steps() {
    return INSTANCE.admits(1) ? Kernel.vectorPointSteps() : Kernel.SCALAR_POINT_STEPS;
  }

  @Override
  protected Runnable rehearsal() {
    Geometry room = Rehearsal.room();
    float[] squares = new float[NodeLayout.WIDTH];
    PointSteps steps = Kernel.vectorPointSteps();
    return () -> {
      try {
        for (int point = 0; point < 500; point++) {
          steps.boxDistances(room.tree, 0, point, 0, 0, squares);
          steps.laneDistances(room.tree, LeafLayout.NONE, point, 0, 0, squares);
        }
      } finally {
        // The room's memory is freed by the collector, which cannot see its raw addresses.
        Reference.reachabilityFence(room);
      }
    };
  }
}
