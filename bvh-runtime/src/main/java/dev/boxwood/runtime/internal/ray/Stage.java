package dev.boxwood.runtime.internal.ray;

import dev.boxwood.runtime.internal.step.WarmUp;

/** The parts of the vector kernel that rays use, each of which needs those before it. */
public final class Stage extends WarmUp {
  /** The steps for one ray in a vector. */
  public static final Stage STEPS = new Stage(0, 4, 1 << 20);

  /** Aiming, the box step and the exact test with a ray in each lane. */
  public static final Stage PACKETS = new Stage(1, 4, 1 << 24);

  /** The frustum, and the triangle step with a ray in each lane. */
  public static final Stage BUNDLES = new Stage(2, 8, 1 << 23);

  final int number;

  private Stage(int number, int leastLanes, int payoff) {
    super(leastLanes, payoff);
    this.number = number;
  }

  /** Returns once rays take the vector steps, which are most of the gain. */
  public static void awaitSteps() {
    STEPS.await();
  }

  /** Returns once rays are traced at full speed. */
  public static void awaitAll() {
    STEPS.await();
    PACKETS.await();
    BUNDLES.await();
  }

  @Override
  protected Runnable rehearsal() {
    return new Rehearsal(this);
  }
}
