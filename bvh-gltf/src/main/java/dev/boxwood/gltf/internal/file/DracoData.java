package dev.boxwood.gltf.internal.file;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import com.openize.drako.DataType;
import com.openize.drako.Draco;
import com.openize.drako.DracoMesh;
import com.openize.drako.DracoPointCloud;
import com.openize.drako.PointAttribute;
import dev.boxwood.builder.MeshBuilder;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** A primitive that the drako library has decoded, as accessors. */
public final class DracoData {
  /** Even a flat, regular grid takes more than a byte for so many faces or vertices. */
  private static final int MAX_ITEMS_PER_BYTE = 1 << 12;

  private static final long PATIENCE_MILLIS = 10_000;
  private static final int SLOWEST_BYTES_PER_MILLI = 5;

  // In a stream's header, after "DRACO".
  private static final int VERSION_AT = 5;
  private static final int METHOD_AT = 8;
  private static final int FLAGS_AT = 9;
  private static final int HEADER_BYTES = 11;

  private static final Map<Integer, Component> COMPONENTS =
      Map.of(
          DataType.INT8, Component.BYTE,
          DataType.UINT8, Component.UNSIGNED_BYTE,
          DataType.INT16, Component.SHORT,
          DataType.UINT16, Component.UNSIGNED_SHORT,
          DataType.INT32, Component.INT,
          DataType.UINT32, Component.UNSIGNED_INT,
          DataType.FLOAT32, Component.FLOAT);

  private final DracoMesh mesh;

  DracoData(ByteBuffer compressed, Json where) throws InterruptedIOException {
    byte[] bytes = new byte[compressed.limit()];
    compressed.get(0, bytes);
    if (!hasPlausibleCounts(bytes)) {
      throw where.fault("counts more faces or vertices than its bytes can hold");
    }
    if (!(decode(bytes, where) instanceof DracoMesh decoded)
        || decoded.getIndices().getCount() < 3L * decoded.getNumFaces()) {
      throw damaged(where);
    }
    mesh = decoded;
  }

  /** Returns three vertex numbers for each triangle. */
  public Accessor indices() {
    return new Accessor() {
      @Override
      public int count() {
        return 3 * mesh.getNumFaces();
      }

      @Override
      public double get(int row, int column) {
        return mesh.readCorner(row);
      }
    };
  }

  /** Returns the attribute with this id. Its glTF accessor says whether it is normalized. */
  public Accessor attribute(Json id, Json accessor, int columns) {
    for (int i = 0; i < mesh.getNumAttributes(); i++) {
      PointAttribute attribute = mesh.attribute(i);
      Component component = COMPONENTS.get(attribute.getDataType());
      if (attribute.getUniqueId() == id.count()
          && attribute.getComponentsCount() == columns
          && component != null) {
        boolean normalized = accessor.get("normalized").flag(false) && component != Component.FLOAT;
        return mapped(attribute, values(attribute, component, normalized, id), id);
      }
    }
    throw id.fault("names no Draco attribute of " + columns + " numbers");
  }

  /**
   * The library cannot be interrupted, and loops for ever on some damaged streams. So it runs on a
   * thread that can be left behind, after far longer than a sound stream takes.
   */
  private static @Nullable DracoPointCloud decode(byte[] bytes, Json where)
      throws InterruptedIOException {
    FutureTask<DracoPointCloud> task = new FutureTask<>(() -> Draco.decode(bytes));
    Thread.ofPlatform().name("boxwood-draco").daemon().start(task);
    try {
      return task.get(
          PATIENCE_MILLIS + bytes.length / SLOWEST_BYTES_PER_MILLI, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } catch (TimeoutException e) {
      throw where.fault("holds Draco data whose decoding does not end; it is damaged");
    } catch (ExecutionException e) {
      // The library trusts the counts deeper in the stream.
      throw e.getCause() instanceof OutOfMemoryError
          ? where.fault("holds Draco data that is damaged, or too large for the heap")
          : damaged(where);
    }
  }

  private static Dense values(
      PointAttribute attribute, Component component, boolean normalized, Json id) {
    int stride = attribute.getByteStride();
    if (attribute.getBuffer() == null
        || stride < component.bytes * attribute.getComponentsCount()) {
      throw damaged(id);
    }
    int offset = attribute.getByteOffset();
    ByteBuffer bytes = ByteBuffer.wrap(attribute.getBuffer().getBuffer()).order(LITTLE_ENDIAN);
    return new Dense(
        bytes, offset, stride, component, normalized, (bytes.limit() - offset) / stride);
  }

  private Accessor mapped(PointAttribute attribute, Dense values, Json id) {
    int[] rows = attribute.getIndicesMap();
    return new Accessor() {
      @Override
      public int count() {
        return mesh.getNumPoints();
      }

      @Override
      public double get(int point, int column) {
        int row = rows == null ? point : point < rows.length ? rows[point] : -1;
        if (row < 0 || row >= values.count()) {
          throw damaged(id);
        }
        return values.get(row, column);
      }
    };
  }

  /** In version 2.2, which glTF uses, the two counts come first unless there is metadata. */
  private static boolean hasPlausibleCounts(byte[] bytes) {
    if (bytes.length <= HEADER_BYTES
        || bytes[VERSION_AT] != 2
        || bytes[VERSION_AT + 1] != 2
        || bytes[FLAGS_AT + 1] < 0) {
      return true;
    }
    long most = Math.min(3L * MeshBuilder.MAX_TRIANGLES, (long) MAX_ITEMS_PER_BYTE * bytes.length);
    // The edgebreaker method has a byte for its variant first.
    int at = HEADER_BYTES + (bytes[METHOD_AT] == 0 ? 0 : 1);
    for (int counts = 0; counts < 2; counts++) {
      long count = 0;
      for (int shift = 0; at < bytes.length && count <= most; shift = Math.min(shift + 7, 35)) {
        count += (bytes[at] & 0x7fL) << shift;
        if (bytes[at++] >= 0) {
          break;
        }
      }
      if (count > most) {
        return false;
      }
    }
    return true;
  }

  private static GltfException damaged(Json where) {
    return where.fault("leads to damaged Draco data");
  }
}
