package dev.boxwood.builder.internal.compare;

import dev.boxwood.builder.Comparison.Painter;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Rays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the user has said about the work that trees are timed on. Each part has a default. */
public final class Work {
  public @Nullable Rays rays;
  public boolean anyHit;
  public double @Nullable [] eye;
  public double @Nullable [] lookAt;
  public @Nullable Painter painter;

  public Work copy() {
    Work copy = new Work();
    copy.rays = rays;
    copy.anyHit = anyHit;
    copy.eye = eye;
    copy.lookAt = lookAt;
    copy.painter = painter;
    return copy;
  }

  List<RaySet> raySets(Bvh reference) {
    if (rays != null) {
      return List.of(new RaySet("custom", rays, anyHit));
    }
    RaySets sets =
        eye == null && lookAt == null ? RaySets.of(reference) : RaySets.of(reference, eye, lookAt);
    return List.of(
        new RaySet("primary", sets.primary(), false),
        new RaySet("diffuse", sets.diffuse(), false),
        new RaySet("shadow", sets.shadow(), true));
  }

  Optional<Frame> frame(Bvh reference) {
    if (painter == null) {
      return Optional.empty();
    }
    painter.aim(reference);
    return Optional.of(new Frame(painter));
  }
}
