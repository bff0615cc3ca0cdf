package dev.boxwood.tracer;

import dev.boxwood.runtime.Cull;
import dev.boxwood.tracer.internal.frame.Framing;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a picture. Immutable: each {@code with} method returns a changed copy, and throws
 * {@link IllegalArgumentException} for a value outside its range. What is left unset of the camera
 * and the lights is chosen to suit the mesh. Points are in the mesh's own coordinates.
 */
public final class RenderOptions {
  /** The most pixels on a side of a picture. */
  public static final int MAX_SIDE = 16384;

  /** The camera and the lights stay within this of zero, so that rays fit in floats. */
  private static final double MAX_COORDINATE = 1e24;

  /** Is told of finished work, from any thread but by one at a time. */
  @FunctionalInterface
  public interface Listener {
    /** Reports that {@code done} of a stage's {@code total} parts are finished. */
    void report(String stage, long done, long total);
  }

  private int width = 1024;
  private int height = 768;
  private int antialias = 2;
  private Method method = Method.RAYTRACE;
  private View view = View.SHADED;
  private @Nullable Vec3 eye;
  private @Nullable Vec3 lookAt;
  private @Nullable Vec3 up;
  private @Nullable Double fov;
  private List<Vec3> lights = List.of();
  private Cull cull = Cull.NONE;
  private boolean oneSidedLighting;
  private @Nullable Integer depth;
  private int steps = 8;
  private @Nullable Integer heatMax;
  private int threads = Runtime.getRuntime().availableProcessors();
  private Listener progress = (stage, done, total) -> {};

  private RenderOptions() {}

  /** Returns the options of a shaded, ray-traced picture of 1024 by 768 pixels. */
  public static RenderOptions defaults() {
    return new RenderOptions();
  }

  /** Sets the size in pixels, each side from 1 to {@link #MAX_SIDE}. */
  public RenderOptions withSize(int width, int height) {
    RenderOptions copy = copy();
    copy.width = inRange("width", width, 1, MAX_SIDE);
    copy.height = inRange("height", height, 1, MAX_SIDE);
    return copy;
  }

  /** Takes N by N samples a pixel, for N from 1 to 16. The default is 2. */
  public RenderOptions withAntialias(int antialias) {
    RenderOptions copy = copy();
    copy.antialias = inRange("antialias", antialias, 1, 16);
    return copy;
  }

  /** Sets the method. It must draw the view. */
  public RenderOptions withMethod(Method method) {
    RenderOptions copy = copy();
    copy.method = Objects.requireNonNull(method);
    return copy;
  }

  /** Sets the view. */
  public RenderOptions withView(View view) {
    RenderOptions copy = copy();
    copy.view = Objects.requireNonNull(view);
    return copy;
  }

  /** Places the camera. */
  public RenderOptions withEye(Vec3 eye) {
    RenderOptions copy = copy();
    copy.eye = finite("eye", eye);
    return copy;
  }

  /** Sets the point in the middle of the picture. It must differ from the eye. */
  public RenderOptions withLookAt(Vec3 lookAt) {
    RenderOptions copy = copy();
    copy.lookAt = finite("look-at", lookAt);
    return copy;
  }

  /** Sets the upward direction, by default +y. The camera must not look along it. */
  public RenderOptions withUp(Vec3 up) {
    if (up.length() == 0) {
      throw new IllegalArgumentException("up has no direction");
    }
    RenderOptions copy = copy();
    copy.up = finite("up", up).unit();
    return copy;
  }

  /** Sets the vertical field of view, from 0.001 to 179 degrees. */
  public RenderOptions withFov(double fov) {
    if (!(fov >= 0.001 && fov <= 179)) {
      throw new IllegalArgumentException("fov must be from 0.001 to 179 degrees, not " + fov);
    }
    RenderOptions copy = copy();
    copy.fov = fov;
    return copy;
  }

  /**
   * Lights the mesh from these points, in place of the automatic light and the mesh's emitters.
   * Radiosity takes no such lights.
   */
  public RenderOptions withLights(List<Vec3> lights) {
    RenderOptions copy = copy();
    copy.lights = lights.stream().map(light -> finite("light", light)).toList();
    return copy;
  }

  /** Culls faces for camera rays. Shadows and reflections still see them. */
  public RenderOptions withCull(Cull cull) {
    RenderOptions copy = copy();
    copy.cull = Objects.requireNonNull(cull);
    return copy;
  }

  /** If true, the back of a face takes and gives no light, double-sided or not. */
  public RenderOptions withOneSidedLighting(boolean oneSidedLighting) {
    RenderOptions copy = copy();
    copy.oneSidedLighting = oneSidedLighting;
    return copy;
  }

  /**
   * Sets how often a ray is reflected or refracted, from 0 to 128, by default 6. For {@link
   * View#BOXES} it is the depth in the stored tree, by default 2.
   */
  public RenderOptions withDepth(int depth) {
    RenderOptions copy = copy();
    copy.depth = inRange("depth", depth, 0, 128);
    return copy;
  }

  /** Sets how often radiosity passes light on, from 1 (direct light) to 1000, by default 8. */
  public RenderOptions withSteps(int steps) {
    RenderOptions copy = copy();
    copy.steps = inRange("steps", steps, 1, 1000);
    return copy;
  }

  /** Sets the tests a ray at the top of the heat scale. By default the scale fits the picture. */
  public RenderOptions withHeatMax(int heatMax) {
    RenderOptions copy = copy();
    copy.heatMax = inRange("heat-max", heatMax, 1, Integer.MAX_VALUE);
    return copy;
  }

  /** Sets the number of threads, by default one a core. It never changes the picture. */
  public RenderOptions withThreads(int threads) {
    RenderOptions copy = copy();
    copy.threads = inRange("threads", threads, 1, Integer.MAX_VALUE);
    return copy;
  }

  /** Sets the listener for progress. */
  public RenderOptions withProgress(Listener progress) {
    RenderOptions copy = copy();
    copy.progress = Objects.requireNonNull(progress);
    return copy;
  }

  /** Returns the width in pixels. */
  public int width() {
    return width;
  }

  /** Returns the height in pixels. */
  public int height() {
    return height;
  }

  /** Returns the samples along each side of a pixel. */
  public int antialias() {
    return antialias;
  }

  /** Returns the method. */
  public Method method() {
    return method;
  }

  /** Returns the view. */
  public View view() {
    return view;
  }

  /** Returns the camera's position, if set. */
  public Optional<Vec3> eye() {
    return Optional.ofNullable(eye);
  }

  /** Returns the point looked at, if set. */
  public Optional<Vec3> lookAt() {
    return Optional.ofNullable(lookAt);
  }

  /** Returns the upward direction at length 1, if set. */
  public Optional<Vec3> up() {
    return Optional.ofNullable(up);
  }

  /** Returns the vertical field of view in degrees, if set. */
  public Optional<Double> fov() {
    return Optional.ofNullable(fov);
  }

  /** Returns the positions of the lights; none means automatic. */
  public List<Vec3> lights() {
    return lights;
  }

  /** Returns the faces that camera rays pass through. */
  public Cull cull() {
    return cull;
  }

  /** Returns whether back faces stay dark. */
  public boolean oneSidedLighting() {
    return oneSidedLighting;
  }

  /** Returns the depth of recursion, or of the boxes shown. */
  public int depth() {
    return Objects.requireNonNullElse(depth, view == View.BOXES ? 2 : 6);
  }

  /** Returns the steps of radiosity. */
  public int steps() {
    return steps;
  }

  /** Returns the top of the heat scale, if set. */
  public Optional<Integer> heatMax() {
    return Optional.ofNullable(heatMax);
  }

  /** Returns the number of threads. */
  public int threads() {
    return threads;
  }

  /** Returns the listener for progress. */
  public Listener progress() {
    return progress;
  }

  /**
   * Checks that the options go together, which {@link Renderer#render} also does.
   *
   * @throws IllegalArgumentException if they could not draw any mesh
   */
  public void check() {
    if (!method.draws(view)) {
      throw new IllegalArgumentException(
          ("method " + method + " does not draw view " + view).toLowerCase(Locale.ROOT));
    }
    if (method == Method.RADIOSITY && !lights.isEmpty()) {
      throw new IllegalArgumentException(
          "radiosity is lit by the mesh's emitters and takes no light");
    }
    if (eye != null && lookAt != null) {
      Framing.aim(eye, lookAt, 1, this);
    }
  }

  private RenderOptions copy() {
    RenderOptions copy = new RenderOptions();
    copy.width = width;
    copy.height = height;
    copy.antialias = antialias;
    copy.method = method;
    copy.view = view;
    copy.eye = eye;
    copy.lookAt = lookAt;
    copy.up = up;
    copy.fov = fov;
    copy.lights = lights;
    copy.cull = cull;
    copy.oneSidedLighting = oneSidedLighting;
    copy.depth = depth;
    copy.steps = steps;
    copy.heatMax = heatMax;
    copy.threads = threads;
    copy.progress = progress;
    return copy;
  }

  private static int inRange(String name, int value, int min, int max) {
    if (value < min || value > max) {
      String range = max == Integer.MAX_VALUE ? "at least " + min : "from " + min + " to " + max;
      throw new IllegalArgumentException(name + " must be " + range + ", not " + value);
    }
    return value;
  }

  private static Vec3 finite(String name, Vec3 point) {
    if (!(point.length() <= MAX_COORDINATE)) {
      throw new IllegalArgumentException(name + " must be finite and within 1e24 of zero");
    }
    return point;
  }
}
