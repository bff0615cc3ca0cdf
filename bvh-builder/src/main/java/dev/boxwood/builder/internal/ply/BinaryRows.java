package dev.boxwood.builder.internal.ply;

import dev.boxwood.builder.internal.ply.Element.Property;
import dev.boxwood.builder.internal.source.SyntaxException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Rows of packed numbers, in either byte order. */
final class BinaryRows implements Rows {
  private final InputStream in;
  private final ByteBuffer buffer;
  private int position;
  private int end;

  BinaryRows(InputStream in, ByteOrder order) {
    this.in = in;
    buffer = ByteBuffer.allocate(1 << 16).order(order);
  }

  @Override
  public void startRow() {}

  @Override
  public double next(PlyType type) throws IOException, SyntaxException {
    if (end - position < type.bytes && refill() < type.bytes) {
      throw new SyntaxException(ENDS_EARLY);
    }
    position += type.bytes;
    return type.get(buffer, position - type.bytes);
  }

  @Override
  public void endRow() {}

  /** Knows the layout of nearly every scan: a byte for the length, and 32-bit vertex numbers. */
  @Override
  public int nextTriangles(Element faces, int list, int vertices, int[] corners, int most) {
    int before = 0;
    for (int place = 0; place < faces.properties().size(); place++) {
      Property property = faces.properties().get(place);
      PlyType type = property.type();
      boolean usual =
          property.lengthType() == PlyType.UINT8
              && (type == PlyType.INT32 || type == PlyType.UINT32);
      if (place == list ? !usual : property.isList()) {
        return 0;
      }
      before += place < list ? type.bytes : 0;
    }
    int rowBytes = (int) faces.leastRowBytes(false) + 3 * Integer.BYTES;
    int count = 0;
    for (; count < most && end - position >= rowBytes; count++, position += rowBytes) {
      int at = position + before;
      int signs = 0;
      for (int corner = 0; corner < 3; corner++) {
        int vertex = buffer.getInt(at + 1 + Integer.BYTES * corner);
        corners[3 * count + corner] = vertex;
        signs |= vertex | (vertices - 1 - vertex);
      }
      if (buffer.get(at) != 3 || signs < 0) {
        break;
      }
    }
    return count;
  }

  /** Padding and a last line ending are no data. */
  @Override
  public void finish() throws IOException, SyntaxException {
    while (position < end || refill() > 0) {
      byte next = buffer.get(position++);
      if (next != 0 && !Character.isWhitespace(next)) {
        throw new SyntaxException(GOES_ON);
      }
    }
  }

  @Override
  public long line() {
    return 0;
  }

  private int refill() throws IOException {
    byte[] bytes = buffer.array();
    int left = end - position;
    System.arraycopy(bytes, position, bytes, 0, left);
    position = 0;
    end = left + in.readNBytes(bytes, left, bytes.length - left);
    return end;
  }
}
