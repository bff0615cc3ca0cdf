package dev.boxwood.tracer.internal.frame;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.tracer.RenderOptions;
import dev.boxwood.tracer.Vec3;
import java.util.Optional;

/** Completes a camera from what the options give of it. */
public final class Framing {
  private static final Vec3 Y = new Vec3(0, 1, 0);
  private static final Vec3 Z = new Vec3(0, 0, 1);
  private static final double OUTSIDE_FOV = 35;
  private static final double INSIDE_FOV = 60;

  /** The share of the picture that the bounds may fill. */
  private static final double FILL = 0.95;

  /** The sine of the angle below which two directions count as parallel. */
  private static final double PARALLEL = 1e-9;

  private Framing() {}

  public static Camera camera(Bvh bvh, RenderOptions options) {
    return Camera.of(complete(bvh, options));
  }

  public static RenderOptions complete(Bvh bvh, RenderOptions options) {
    Box bounds = Box.of(bvh.bounds());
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
    Optional<Interior.Viewpoint> inside = Interior.find(bvh, up, front);
    if (inside.isPresent()) {
      Interior.Viewpoint view = inside.get();
      return aim(view.eye(), options.lookAt().orElse(view.target()), INSIDE_FOV, options);
    }
    Vec3 back = front.plus(right, 0.55).plus(up, 0.42).unit();
    Camera atTarget = Camera.of(aim(Vec3.ZERO, back.times(-1), OUTSIDE_FOV, options));
    return aim(target.plus(back, distance(bounds, target, atTarget)), target, OUTSIDE_FOV, options);
  }

  /** Returns how far a camera must step back from the target to see all of the bounds. */
  private static double distance(Box bounds, Vec3 target, Camera camera) {
    double distance = bounds.diagonal() / 100;
    for (int i = 0; i < 8; i++) {
      Vec3 corner = camera.toView(bounds.corner(i).minus(target));
      double share =
          Math.max(Math.abs(corner.x()) / camera.width(), Math.abs(corner.y()) / camera.height());
      distance = Math.max(distance, 2 * share / (FILL * camera.pixel()) - corner.z());
    }
    return distance;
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
