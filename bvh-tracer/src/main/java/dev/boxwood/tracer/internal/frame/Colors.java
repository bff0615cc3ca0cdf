package dev.boxwood.tracer.internal.frame;

import dev.boxwood.tracer.Vec3;
import java.util.Arrays;

/** A colour for each sample of a tile. */
public final class Colors {
  final float[] rgb = new float[3 * Tile.SAMPLES];

  public void clear() {
    Arrays.fill(rgb, 0);
  }

  public Vec3 get(int sample) {
    return new Vec3(rgb[3 * sample], rgb[3 * sample + 1], rgb[3 * sample + 2]);
  }

  public void set(int sample, Vec3 color) {
    rgb[3 * sample] = (float) color.x();
    rgb[3 * sample + 1] = (float) color.y();
    rgb[3 * sample + 2] = (float) color.z();
  }

  public void add(int sample, Vec3 color) {
    set(sample, get(sample).plus(color));
  }
}
