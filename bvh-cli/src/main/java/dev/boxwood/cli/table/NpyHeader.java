package dev.boxwood.cli.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.boxwood.builder.internal.UserText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The header of a NumPy file, in versions 1 to 3 of the format.
 *
 * @param type a kind and a size in bytes, such as "f8"
 * @param bytes the size of everything before the data
 */
record NpyHeader(String type, ByteOrder order, boolean fortranOrder, List<Long> shape, int bytes) {
  static final String MAGIC = "\u0093NUMPY";

  private static final List<String> TYPES =
      List.of("f8", "f4", "f2", "i8", "i4", "i2", "i1", "u8", "u4", "u2", "u1");
  private static final int MAX_TEXT_BYTES = 1 << 20;

  /** The same for every shape, so that the header can be written again once the rows are known. */
  private static final int WRITTEN_BYTES = 128;

  /** Reads what follows the magic. */
  static NpyHeader read(InputStream stream, String name) throws IOException {
    int version = next(stream, 2, name).get();
    if (version < 1 || version > 3) {
      throw new IOException(name + ": .npy version " + version + " is not one of 1, 2 and 3");
    }
    int lengthBytes = version == 1 ? Short.BYTES : Integer.BYTES;
    ByteBuffer lengthField = next(stream, lengthBytes, name);
    int length = version == 1 ? lengthField.getChar() : lengthField.getInt();
    if (length < 0 || length > MAX_TEXT_BYTES) {
      throw damaged(name);
    }
    String text = new String(next(stream, length, name).array(), ISO_8859_1);
    text = text.replace('"', '\'').replace(" ", "");
    if (text.contains("'descr':[")) {
      throw new IOException(name + ": the array has named fields; save a plain array of floats");
    }
    String descr = between(text, "'descr':'", '\'', name);
    if (descr.isEmpty() || !TYPES.contains(descr.substring(1))) {
      throw new IOException(
          name + ": the array's type is " + UserText.quote(descr) + ", not float32 or float64");
    }
    boolean fortranOrder = text.contains("'fortran_order':True");
    if (!fortranOrder && !text.contains("'fortran_order':False")) {
      throw damaged(name);
    }
    return new NpyHeader(
        descr.substring(1),
        descr.charAt(0) == '>' ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN,
        fortranOrder,
        parseShape(between(text, "'shape':(", ')', name), name),
        MAGIC.length() + 2 + lengthBytes + length);
  }

  /** Returns the header of an array of two or three axes, in C's order. */
  static ByteBuffer of(String type, long... shape) {
    String sizes = Arrays.toString(shape).replace('[', '(').replace(']', ')');
    String text = "{'descr': '" + type + "', 'fortran_order': False, 'shape': " + sizes + ", }";
    ByteBuffer header = ByteBuffer.allocate(WRITTEN_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    header.put(MAGIC.getBytes(ISO_8859_1)).put((byte) 1).put((byte) 0);
    header.putShort((short) (header.remaining() - Short.BYTES));
    String padding = " ".repeat(header.remaining() - text.length() - 1);
    return header.put((text + padding + "\n").getBytes(ISO_8859_1)).flip();
  }

  int valueBytes() {
    return type.charAt(1) - '0';
  }

  private static List<Long> parseShape(String text, String name) throws IOException {
    List<Long> shape = new ArrayList<>();
    long bytes = Double.BYTES;
    try {
      // Python 2 wrote long integers with an L.
      for (String size : text.replace("L", "").split(",", -1)) {
        if (!size.isEmpty()) {
          shape.add(Long.parseLong(size));
          bytes = Math.multiplyExact(bytes, Math.max(1, shape.getLast()));
          if (shape.getLast() < 0) {
            throw damaged(name);
          }
        }
      }
    } catch (NumberFormatException | ArithmeticException e) {
      throw damaged(name);
    }
    return shape;
  }

  private static String between(String text, String before, char after, String name)
      throws IOException {
    int start = text.indexOf(before);
    int end = start < 0 ? -1 : text.indexOf(after, start + before.length());
    if (end < 0) {
      throw damaged(name);
    }
    return text.substring(start + before.length(), end);
  }

  private static ByteBuffer next(InputStream stream, int length, String name) throws IOException {
    byte[] bytes = stream.readNBytes(length);
    if (bytes.length < length) {
      throw damaged(name);
    }
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static IOException damaged(String name) {
    return new IOException(name + ": the .npy header is damaged or cut short");
  }
}
