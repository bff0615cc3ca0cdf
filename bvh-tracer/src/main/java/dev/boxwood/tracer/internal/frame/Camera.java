package dev.boxwood.tracer.internal.frame;

import dev.boxwood.tracer.RenderOptions;
import dev.boxwood.tracer.Vec3;
import java.util.Arrays;

/**
 * A pinhole camera. Its view space has x to the right, y up and z along the line of sight. Pixel
 * coordinates run right and down from the picture's corner, so pixel centres lie at halves.
 *
 * @param up the camera's own upward axis, at right angles to {@code forward}
 * @param zenith the scene's upward direction
 * @param pixel the side of a pixel at depth 1
 */
public record Camera(
    Vec3 eye, Vec3 right, Vec3 up, Vec3 forward, Vec3 zenith, double pixel, int width, int height) {

  /** Takes options that {@link Framing} has completed. */
  static Camera of(RenderOptions options) {
    Vec3 eye = options.eye().orElseThrow();
    Vec3 zenith = options.up().orElseThrow();
    Vec3 forward = options.lookAt().orElseThrow().minus(eye).unit();
    Vec3 right = forward.cross(zenith).unit();
    double pixel = 2 * Math.tan(Math.toRadians(options.fov().orElseThrow() / 2)) / options.height();
    return new Camera(
        eye,
        right,
        right.cross(forward),
        forward,
        zenith,
        pixel,
        options.width(),
        options.height());
  }

  /** Returns the direction through a point of the picture, scaled so that a ray's t is depth. */
  public Vec3 direction(double x, double y) {
    return forward.plus(right, (x - width / 2.0) * pixel).plus(up, (height / 2.0 - y) * pixel);
  }

  public Vec3 toView(Vec3 point) {
    Vec3 offset = point.minus(eye);
    return new Vec3(offset.dot(right), offset.dot(up), offset.dot(forward));
  }

  /** Takes a point of view space, before the eye, to its pixel coordinates and 1 / depth. */
  public Vec3 project(Vec3 view) {
    double nearness = 1 / view.z();
    double scale = nearness / pixel;
    return new Vec3(width / 2.0 + view.x() * scale, height / 2.0 - view.y() * scale, nearness);
  }

  /** Returns the inward normals of the four planes through the eye that bound a rectangle. */
  public Vec3[] sides(double left, double top, double rightEdge, double bottom) {
    Vec3[] corners = {
      direction(left, top),
      direction(rightEdge, top),
      direction(rightEdge, bottom),
      direction(left, bottom)
    };
    Vec3[] normals = new Vec3[4];
    Arrays.setAll(normals, i -> corners[i].cross(corners[(i + 1) % 4]).unit());
    return normals;
  }
}
