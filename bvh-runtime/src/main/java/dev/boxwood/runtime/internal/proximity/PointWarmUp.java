package dev.boxwood.runtime.internal.proximity;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.ray.Rehearsal;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.step.PointSteps;
import dev.boxwood.runtime.internal.step.Probe;
import dev.boxwood.runtime.internal.step.Probing;
import dev.boxwood.runtime.internal.step.WarmUp;
import java.lang.ref.Reference;

/** Warms the vector steps that one kind of probe takes. */
public final class PointWarmUp extends WarmUp {
  static final PointWarmUp POINTS = new PointWarmUp(Probing.POINT);
  static final PointWarmUp PLANES = new PointWarmUp(Probing.PLANES);
  static final PointWarmUp SWEEPS = new PointWarmUp(Probing.SWEEP);

  private final Probing kind;
  private final PointSteps scalarSteps;

  private PointWarmUp(Probing kind) {
    super(4, 1 << 18);
    this.kind = kind;
    scalarSteps = kind.scalarSteps();
  }

  /** As {@link #await}, for every kind. */
  public static void awaitAll() {
    POINTS.await();
    PLANES.await();
    SWEEPS.await();
  }

  /** Returns the steps for one more walk through a tree. */
  PointSteps steps() {
    return admits(1) ? kind.vectorSteps() : scalarSteps;
  }

  @Override
  protected Runnable rehearsal() {
    Geometry room = Rehearsal.room();
    int[] keys = new int[NodeLayout.WIDTH];
    PointSteps steps = kind.vectorSteps();
    Probe probe = new Probe();
    probe.planes = new float[4 * 7];
    return () -> {
      try {
        // The steps branch on these alone.
        for (int round = 0; round < 500; round++) {
          probe.setShape(round % 2, 0, 0, 1);
          probe.limit = round % 3 == 0 ? -1 : Probe.NEVER;
          probe.planesEnd = 4 * (round % 8);
          steps.boxes(room.tree, 0, probe, keys, 0);
          steps.lanes(room.tree, LeafLayout.NONE, probe, keys, 0);
        }
      } finally {
        // The room's memory is freed by the collector, which cannot see its raw addresses.
        Reference.reachabilityFence(room);
      }
    };
  }
}
