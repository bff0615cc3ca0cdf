package dev.boxwood.tracer;

/** How a picture is computed. */
public enum Method {
  /** Recursive ray tracing, with shadows, mirrors and glass. Draws every view. */
  RAYTRACE,
  /**
   * Rasterising with a depth buffer, and no shadows. Draws every view but {@link View#AO} and
   * {@link View#HEAT}.
   */
  ZBUFFER,
  /**
   * Ray tracing with the diffuse light that passes between surfaces. Draws {@link View#SHADED}
   * only, and needs a material that emits light.
   */
  RADIOSITY;

  boolean draws(View view) {
    return switch (this) {
      case RAYTRACE -> true;
      case ZBUFFER -> view != View.AO && view != View.HEAT;
      case RADIOSITY -> view == View.SHADED;
    };
  }
}
