package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.file.Attributes;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.surface.HitRecords;
import dev.boxwood.runtime.internal.surface.Screen;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Shows what a walk finds to a query's mask, filter and visitor. */
final class Callbacks implements Screen {
  @Nullable Mask mask;
  @Nullable HitFilter filter;
  @Nullable Consumer<Triangle> visitor;
  @Nullable Predicate<Triangle> goOn;

  /** The place in its batch of the first ray that the tracer was given. */
  int firstRay;

  private final Geometry geometry;
  private final Hit shown = new Hit();
  private @Nullable MaskTables tables;

  Callbacks(Geometry geometry) {
    this.geometry = geometry;
  }

  @Override
  public boolean chooses(int instance, int triangle) {
    if (mask == null) {
      return true;
    }
    if (tables == null) {
      tables = new MaskTables();
    }
    Attributes attributes = geometry.placement(instance).mesh.attributes;
    return tables.chooses(mask, attributes, geometry.meshNumber(instance), triangle);
  }

  @Override
  public boolean accepts(int ray, HitRecords candidate) {
    return filter == null || filter.accept(firstRay + ray, show(candidate));
  }

  @Override
  public boolean visit(HitRecords found) {
    if (visitor != null) {
      visitor.accept(show(found));
    }
    return goOn == null || goOn.test(show(found));
  }

  private Hit show(HitRecords record) {
    record.copy(0, shown.reset(geometry), 0);
    return shown;
  }
}
