package dev.boxwood.gltf.internal.file;

import java.nio.ByteBuffer;

/** The number types of an accessor. */
enum Component {
  BYTE(5120, 1, Byte.MAX_VALUE),
  UNSIGNED_BYTE(5121, 1, 0xff),
  SHORT(5122, 2, Short.MAX_VALUE),
  UNSIGNED_SHORT(5123, 2, 0xffff),
  INT(5124, 4, Integer.MAX_VALUE),
  UNSIGNED_INT(5125, 4, 0xffffffffL),
  FLOAT(5126, 4, 1);

  final int bytes;

  /** What stands for 1 when the numbers are normalized. */
  final double one;

  private final int code;

  Component(int code, int bytes, double one) {
    this.code = code;
    this.bytes = bytes;
    this.one = one;
  }

  static Component of(Json code) {
    for (Component component : values()) {
      if (component.code == code.count()) {
        return component;
      }
    }
    throw code.fault("is " + code.count() + ", which is no component type");
  }

  double get(ByteBuffer buffer, int at) {
    return switch (this) {
      case BYTE -> buffer.get(at);
      case UNSIGNED_BYTE -> Byte.toUnsignedInt(buffer.get(at));
      case SHORT -> buffer.getShort(at);
      case UNSIGNED_SHORT -> Short.toUnsignedInt(buffer.getShort(at));
      case INT -> buffer.getInt(at);
      case UNSIGNED_INT -> (double) Integer.toUnsignedLong(buffer.getInt(at));
      case FLOAT -> buffer.getFloat(at);
    };
  }
}
