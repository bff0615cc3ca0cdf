package dev.boxwood.gltf.internal.meshopt;

import static dev.boxwood.gltf.internal.meshopt.MeshoptException.require;

import dev.boxwood.builder.internal.UserText;
import java.nio.ByteBuffer;

/** Undoes, in place, what made elements easier to compress. Views of colours are never read. */
final class Filters {
  private Filters() {}

  static void apply(String filter, ByteBuffer elements, int stride) throws MeshoptException {
    String unfit =
        "has the filter "
            + UserText.quote(filter)
            + " at a stride of "
            + stride
            + ", which gives no geometry";
    switch (filter) {
      case "NONE" -> {}
      case "OCTAHEDRAL" -> {
        require(stride == 4 || stride == 8, unfit);
        for (int at = 0; at < elements.limit(); at += stride) {
          octahedral(elements, at, stride / 4);
        }
      }
      case "QUATERNION" -> {
        require(stride == 8, unfit);
        for (int at = 0; at < elements.limit(); at += stride) {
          quaternion(elements, at);
        }
      }
      case "EXPONENTIAL" -> {
        require(stride % 4 == 0, unfit);
        for (int at = 0; at < elements.limit(); at += Integer.BYTES) {
          int word = elements.getInt(at);
          elements.putFloat(at, Math.scalb((float) ((word << 8) >> 8), word >> 24));
        }
      }
      default -> throw new MeshoptException(unfit);
    }
  }

  /** A unit vector as a point of an unfolded octahedron. The third number stands for 1. */
  private static void octahedral(ByteBuffer elements, int at, int width) {
    double one = get(elements, at, width, 2);
    double x = get(elements, at, width, 0) / one;
    double y = get(elements, at, width, 1) / one;
    double z = 1 - Math.abs(x) - Math.abs(y);
    double fold = Math.min(z, 0);
    x -= Math.copySign(fold, x);
    y -= Math.copySign(fold, y);
    double length = Math.sqrt(x * x + y * y + z * z);
    put(elements, at, width, 0, x / length);
    put(elements, at, width, 1, y / length);
    put(elements, at, width, 2, z / length);
  }

  /** The three smallest components. The fourth number stands for 1, and places the largest. */
  private static void quaternion(ByteBuffer elements, int at) {
    int fourth = get(elements, at, Short.BYTES, 3);
    double scale = Math.sqrt(0.5) / (fourth | 3);
    double x = get(elements, at, Short.BYTES, 0) * scale;
    double y = get(elements, at, Short.BYTES, 1) * scale;
    double z = get(elements, at, Short.BYTES, 2) * scale;
    double largest = Math.sqrt(Math.max(0, 1 - x * x - y * y - z * z));
    put(elements, at, Short.BYTES, fourth & 3, largest);
    put(elements, at, Short.BYTES, (fourth + 1) & 3, x);
    put(elements, at, Short.BYTES, (fourth + 2) & 3, y);
    put(elements, at, Short.BYTES, (fourth + 3) & 3, z);
  }

  private static int get(ByteBuffer elements, int at, int width, int component) {
    return width == 1 ? elements.get(at + component) : elements.getShort(at + 2 * component);
  }

  /** Stores a number from -1 to 1 as a normalized integer. */
  private static void put(ByteBuffer elements, int at, int width, int component, double value) {
    int rounded =
        (int) (value * (width == 1 ? Byte.MAX_VALUE : Short.MAX_VALUE) + Math.copySign(0.5, value));
    if (width == 1) {
      elements.put(at + component, (byte) rounded);
    } else {
      elements.putShort(at + 2 * component, (short) rounded);
    }
  }
}
