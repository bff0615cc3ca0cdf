package dev.boxwood.tracer.internal.frame;

import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Traceable;
import dev.boxwood.tracer.RenderOptions;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.View;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Completes a camera from what the options give of it. */
public final class Framing {
  private static final Vec3 Y = new Vec3(0, 1, 0);
  private static final Vec3 Z = new Vec3(0, 0, 1);
  private static final double OUTSIDE_FOV = 30;
  private static final double INSIDE_FOV = 60;

  /** The share of the picture that the mesh fills. */
  private static final double FILL = 0.88;

  /** The sine of the angle below which two directions count as parallel. */
  private static final double PARALLEL = 1e-9;

  private Framing() {}

  public static Camera camera(Traceable world, RenderOptions options) {
    return Camera.of(complete(world, options));
  }

  public static RenderOptions complete(Traceable world, RenderOptions options) {
    Box bounds = Box.of(world.bounds());
    Vec3 target = options.lookAt().orElse(bounds.centre());
    if (options.eye().isPresent()) {
      Vec3 eye = options.eye().get();
      boolean inside = Math.max(eye.minus(bounds.max()).max(), bounds.min().minus(eye).max()) < 0;
      return aim(eye, target, inside ? INSIDE_FOV : OUTSIDE_FOV, options);
    }
    Vec3 up = options.up().orElse(Y);
    Vec3 front = Math.abs(up.z()) < 0.9 ? Z : Y.times(-Math.signum(up.z()));
    Vec3 right = up.cross(front).unit();
    front = right.cross(up);
    Optional<Interior.Viewpoint> inside = Interior.find(world, up, front);
    if (inside.isPresent()) {
      Interior.Viewpoint view = inside.get();
      return aim(view.eye(), options.lookAt().orElse(view.target()), INSIDE_FOV, options);
    }
    Vec3 back = front.plus(right, 0.55).plus(up, 0.42).unit();
    Camera atTarget = Camera.of(aim(Vec3.ZERO, back.times(-1), OUTSIDE_FOV, options));
    return fit(world, atTarget, target, options);
  }

  /** Steps back until the mesh just fits. Unless a look-at is given, it also centres the mesh. */
  private static RenderOptions fit(
      Traceable world, Camera camera, Vec3 target, RenderOptions options) {
    double distance = Box.of(world.bounds()).diagonal() / 100;
    Vec3 middle = target;
    for (Vec3 axis : List.of(camera.right(), camera.up())) {
      int pixels = axis.equals(camera.up()) ? camera.height() : camera.width();
      double slope = FILL * camera.pixel() * pixels / 2;
      // How far the mesh sticks out of these two sides of a frustum whose tip is at the target.
      double high = extent(world, target, axis.plus(camera.forward(), -slope), options);
      double low = extent(world, target, axis.times(-1).plus(camera.forward(), -slope), options);
      double shift = options.lookAt().isPresent() ? 0 : (high - low) / 2;
      middle = middle.plus(axis, shift);
      distance = Math.max(distance, Math.max(high - shift, low + shift) / slope);
    }
    return aim(middle.plus(camera.forward(), -distance), middle, OUTSIDE_FOV, options);
  }

  /** Returns the greatest dot product of a direction with the way from a point to what is drawn. */
  private static double extent(Traceable world, Vec3 from, Vec3 direction, RenderOptions options) {
    Box bounds = Box.of(world.bounds());
    // The point of the mesh that is closest to a far place is its outermost on that side.
    Vec3 far = bounds.centre().plus(direction.unit(), 64 * bounds.diagonal());
    Hit hit = new Hit();
    boolean showsTree = options.view() == View.BOXES || options.view() == View.HEAT;
    if (!showsTree && world.newQuery().closestPoint(far.x(), far.y(), far.z(), hit)) {
      return new Vec3(hit.x(), hit.y(), hit.z()).minus(from).dot(direction);
    }
    return IntStream.range(0, 8)
        .mapToDouble(corner -> bounds.corner(corner).minus(from).dot(direction))
        .max()
        .orElseThrow();
  }

  /** Uses {@code fov} only if the options have none. */
  public static RenderOptions aim(Vec3 eye, Vec3 target, double fov, RenderOptions options) {
    if (target.minus(eye).length() == 0) {
      throw new IllegalArgumentException(
          options.lookAt().isPresent()
              ? "the camera has no direction: eye and look-at are the same point"
              : "the camera has no direction: the eye is at the mesh's centre, so give a look-at");
    }
    Vec3 forward = target.minus(eye).unit();
    Vec3 up = options.up().orElse(forward.cross(Y).length() < PARALLEL ? Z.times(-1) : Y);
    if (forward.cross(up).length() < PARALLEL) {
      throw new IllegalArgumentException("the camera looks along up: give another up");
    }
    return options.withEye(eye).withLookAt(target).withUp(up).withFov(options.fov().orElse(fov));
  }
}
