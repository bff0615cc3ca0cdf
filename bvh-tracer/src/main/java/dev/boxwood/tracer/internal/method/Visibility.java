package dev.boxwood.tracer.internal.method;

import dev.boxwood.runtime.Hit;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.frame.Tile;
import dev.boxwood.tracer.internal.light.Finish;
import dev.boxwood.tracer.internal.light.Finishes;
import org.jspecify.annotations.Nullable;

/** Finds the nearest surface at each sample. Each thread has its own. */
public interface Visibility {
  /** Returns the surface of each of the tile's samples, or null. Valid until the next call. */
  @Nullable Surface[] look(Tile tile);

  /**
   * A visible point.
   *
   * @param depth the distance along the camera's axis
   * @param normal the shading normal on the front side
   */
  record Surface(int face, double depth, boolean front, Vec3 normal, Finish finish) {
    static Surface of(Hit hit, double depth, boolean front, Finishes finishes) {
      Vec3 normal = new Vec3(hit.shadingNormalX(), hit.shadingNormalY(), hit.shadingNormalZ());
      return new Surface(hit.face(), depth, front, normal, finishes.of(hit));
    }

    public Vec3 facingNormal() {
      return normal.times(front ? 1 : -1);
    }
  }
}
