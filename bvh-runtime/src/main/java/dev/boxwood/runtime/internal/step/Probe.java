package dev.boxwood.runtime.internal.step;

import dev.boxwood.proto.NodeLayout;

/**
 * A point or a moving shape as the steps see it: in floats, and in a frame whose axes are a tree's,
 * each times a scale. No coordinate of the tree is above 2^17 there.
 *
 * <p>A step gives each column or lane a key: the bits of a float, with its number in the lowest
 * three. For a point, that float is at most the squared distance. For a shape it is at most the
 * distance from its axis, or, if that is above the radius, the radius plus the way to the contact.
 */
public final class Probe {
  /** The key of what is not there, or will never be touched. */
  public static final int NEVER = Integer.MAX_VALUE;

  /** The bits of a key that number its column or lane. */
  public static final int NUMBER = 7;

  /** The other bits. They leave out the sign, which the rubbish in an unused lane may have. */
  static final int VALUE = NEVER & ~NUMBER;

  /** Added to a square or a rate, so that none is zero. */
  static final float TINY = 0x1p-100f;

  private static final float SMALL = 0x1p-30f;

  /** More than rounding does to a dot product, as a part of its factors' lengths. */
  static final float DOUBT = 0x1p-21f;

  /** Negative on an axis down which the shape moves, so that it moves up every axis. */
  public float scaleX;

  public float scaleY;
  public float scaleZ;

  public float x;
  public float y;
  public float z;

  /** No key above this matters, so a step need not sharpen it. */
  public int limit;

  public float radius;

  /** Of a solid: a, b, c, d of each plane that it lies above, in the tree's own coordinates. */
  public float[] planes = {};

  public int planesEnd;

  // The direction, of unit length or nearly zero, and one over each part.
  float wayX;
  float wayY;
  float wayZ;
  float slopeX;
  float slopeY;
  float slopeZ;

  // From the centre to one end of the axis, and that over its squared length.
  boolean hasAxis;
  float halfX;
  float halfY;
  float halfZ;
  float alongX;
  float alongY;
  float alongZ;

  // How far the shape reaches from its centre.
  float reachX;
  float reachY;
  float reachZ;

  // Unit vectors square to the axis: the one in which the shape moves, and the other.
  float aheadX;
  float aheadY;
  float aheadZ;
  float asideX;
  float asideY;
  float asideZ;

  /** How far the shape moves along its axis, in halves of that, for each unit ahead. */
  float drift;

  /** Sets the direction, of which no part is negative. */
  public void setWay(double x, double y, double z) {
    wayX = (float) x + TINY;
    wayY = (float) y + TINY;
    wayZ = (float) z + TINY;
    slopeX = 1 / wayX;
    slopeY = 1 / wayY;
    slopeZ = 1 / wayZ;
  }

  /** Sets half of the axis, and the radius. The direction must be set first. */
  public void setShape(double x, double y, double z, double radius) {
    this.radius = (float) radius;
    halfX = (float) x;
    halfY = (float) y;
    halfZ = (float) z;
    float square = halfX * halfX + halfY * halfY + halfZ * halfZ;
    hasAxis = square > 0;
    reachX = this.radius + Math.abs(halfX);
    reachY = this.radius + Math.abs(halfY);
    reachZ = this.radius + Math.abs(halfZ);
    if (hasAxis) {
      turnToAxis(1 / (square + SMALL));
    }
  }

  /** These only steer the steps' estimates, so they must be finite but need not be exact. */
  private void turnToAxis(float inverseSquare) {
    alongX = halfX * inverseSquare;
    alongY = halfY * inverseSquare;
    alongZ = halfZ * inverseSquare;
    float along = wayX * alongX + wayY * alongY + wayZ * alongZ;
    float x = wayX - along * halfX;
    float y = wayY - along * halfY;
    float z = wayZ - along * halfZ;
    float toUnit = 1 / (float) Math.sqrt(x * x + y * y + z * z + SMALL);
    float toUnitAxis = (float) Math.sqrt(inverseSquare);
    aheadX = x * toUnit;
    aheadY = y * toUnit;
    aheadZ = z * toUnit;
    asideX = (aheadY * halfZ - aheadZ * halfY) * toUnitAxis;
    asideY = (aheadZ * halfX - aheadX * halfZ) * toUnitAxis;
    asideZ = (aheadX * halfY - aheadY * halfX) * toUnitAxis;
    drift = along * toUnit;
  }

  /** Returns which of an axis's two rows in a node is the greater, times a factor, in bytes. */
  static int farRow(float factor) {
    return ~Float.floatToRawIntBits(factor) >>> 26 & NodeLayout.ROW_BYTES;
  }

  /** Returns the key of a float that is not negative. */
  public static int key(float value, int number) {
    return (Float.floatToRawIntBits(value) & VALUE) | number;
  }
}
