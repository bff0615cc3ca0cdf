package dev.boxwood.builder.internal.ply;

import java.nio.ByteBuffer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The number types of PLY. Each also goes by its name in C. */
enum PlyType {
  INT8(1, "char"),
  UINT8(1, "uchar"),
  INT16(2, "short"),
  UINT16(2, "ushort"),
  INT32(4, "int"),
  UINT32(4, "uint"),
  INT64(8, "long"),
  UINT64(8, "ulong"),
  FLOAT16(2, "half"),
  FLOAT32(4, "float"),
  FLOAT64(8, "double");

  final int bytes;
  private final String nameInC;

  PlyType(int bytes, String nameInC) {
    this.bytes = bytes;
    this.nameInC = nameInC;
  }

  static @Nullable PlyType named(String name) {
    for (PlyType type : values()) {
      if (type.nameInC.equals(name) || type.name().toLowerCase(Locale.ROOT).equals(name)) {
        return type;
      }
    }
    return null;
  }

  double get(ByteBuffer buffer, int at) {
    return switch (this) {
      case INT8 -> buffer.get(at);
      case UINT8 -> Byte.toUnsignedInt(buffer.get(at));
      case INT16 -> buffer.getShort(at);
      case UINT16 -> Short.toUnsignedInt(buffer.getShort(at));
      case INT32 -> buffer.getInt(at);
      case UINT32 -> (double) Integer.toUnsignedLong(buffer.getInt(at));
      case INT64 -> (double) buffer.getLong(at);
      case UINT64 -> (double) buffer.getLong(at) + (buffer.getLong(at) < 0 ? 0x1p64 : 0);
      case FLOAT16 -> Float.float16ToFloat(buffer.getShort(at));
      case FLOAT32 -> buffer.getFloat(at);
      case FLOAT64 -> buffer.getDouble(at);
    };
  }
}
