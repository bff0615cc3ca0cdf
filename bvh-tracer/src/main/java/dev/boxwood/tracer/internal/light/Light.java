package dev.boxwood.tracer.internal.light;

import dev.boxwood.tracer.Vec3;

/** A source of light at one point. */
public sealed interface Light {
  Vec3 position();

  /** Returns the light that arrives, from this distance, at a surface that faces it. */
  Vec3 arriving(Vec3 toLight, double distance);

  /** Equally bright at any distance, so that it suits a mesh of any size. */
  record Point(Vec3 position, double brightness) implements Light {
    @Override
    public Vec3 arriving(Vec3 toLight, double distance) {
      return Vec3.all(brightness);
    }
  }

  /** A piece of an emitting surface. Unlike a point's, a disc's light stays finite close by. */
  record Disc(Vec3 position, Vec3 normal, double area, Vec3 radiance, boolean oneSided)
      implements Light {
    @Override
    public Vec3 arriving(Vec3 toLight, double distance) {
      double cosine = -normal.dot(toLight);
      double facing = oneSided ? Math.max(0, cosine) : Math.abs(cosine);
      return radiance.times(facing * area / (Math.PI * distance * distance + area));
    }
  }
}
