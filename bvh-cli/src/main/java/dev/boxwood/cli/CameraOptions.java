package dev.boxwood.cli;

import dev.boxwood.builder.Comparison;
import dev.boxwood.tracer.RenderOptions;
import dev.boxwood.tracer.Vec3;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a camera stands and looks. Unset options change nothing. */
final class CameraOptions {
  @Option(
      names = "--eye",
      paramLabel = "X,Y,Z",
      converter = Triple.class,
      description = "Where the camera is.")
  private @Nullable Vec3 eye;

  @Option(
      names = "--look-at",
      paramLabel = "X,Y,Z",
      converter = Triple.class,
      description = "The point in the middle of the picture.")
  private @Nullable Vec3 lookAt;

  RenderOptions applyTo(RenderOptions options) {
    options = eye == null ? options : options.withEye(eye);
    return lookAt == null ? options : options.withLookAt(lookAt);
  }

  Comparison applyTo(Comparison comparison) {
    if (eye != null && eye.equals(lookAt)) {
      throw new UsageException("--eye and --look-at are the same point");
    }
    comparison = eye == null ? comparison : comparison.withEye(eye.x(), eye.y(), eye.z());
    return lookAt == null ? comparison : comparison.withLookAt(lookAt.x(), lookAt.y(), lookAt.z());
  }
}
