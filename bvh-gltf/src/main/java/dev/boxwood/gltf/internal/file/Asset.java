package dev.boxwood.gltf.internal.file;

import dev.boxwood.builder.MeshSource;
import dev.boxwood.builder.internal.UserText;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** A glTF file's JSON, and its accessors, each checked against the bytes that are really there. */
public final class Asset {
  /** An accessor that has no view is zeros. So many are cheap, whatever the file's size. */
  private static final int FREE_ZEROS = 1 << 20;

  /** Each is checked, and accessors may share them. So many are quick. */
  private static final int FREE_SPARSE_ROWS = 1 << 26;

  private static final Map<String, Integer> COLUMNS =
      Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);

  public final Json root;

  private final Buffers buffers;
  private final Map<Integer, Accessor> accessors = new HashMap<>();
  private final Map<Integer, DracoData> dracoViews = new HashMap<>();
  private long sparseRows;

  public Asset(MeshSource source) throws IOException {
    Container container = new Container(source);
    root = container.root;
    Extensions.check(root);
    Buffers.noteFiles(root, source);
    buffers = new Buffers(source.path(), root, container.binaryChunk());
  }

  public static void findDependencies(MeshSource source) throws IOException {
    Json root = new Container(source).root;
    Extensions.check(root);
    Buffers.noteFiles(root, source);
  }

  /** Returns the accessor with this index, which must be of a type such as "VEC3". */
  public Accessor accessor(Json index, String type) throws IOException {
    int number = index.indexIn(root.get("accessors"));
    Json json = root.get("accessors").at(number);
    String actual = json.get("type").text();
    if (!actual.equals(type)) {
      throw index.fault("names an accessor of " + UserText.quote(actual) + ", not of " + type);
    }
    Accessor accessor = accessors.get(number);
    if (accessor == null) {
      accessor = load(json, COLUMNS.getOrDefault(type, 0));
      accessors.put(number, accessor);
    }
    return accessor;
  }

  /** Returns whether any of an accessor's numbers are in the file. */
  public boolean hasData(Json index) {
    Json json = index.itemOf(root.get("accessors"));
    return json.get("bufferView").exists() || json.get("sparse").exists();
  }

  /** Decodes the view that a primitive's Draco extension names. */
  public DracoData draco(Json extension) throws IOException {
    Json view = extension.get("bufferView");
    DracoData data = dracoViews.get(view.count());
    if (data == null) {
      ByteBuffer compressed = buffers.view(view);
      buffers.chargeDecoding(extension, compressed.limit());
      data = new DracoData(compressed, extension);
      dracoViews.put(view.count(), data);
    }
    return data;
  }

  private Accessor load(Json json, int columns) throws IOException {
    Component component = Component.of(json.get("componentType"));
    boolean normalized = json.get("normalized").flag(false) && component != Component.FLOAT;
    int count = json.get("count").count();
    Accessor base =
        json.get("bufferView").exists()
            ? dense(json, count, columns, component, normalized)
            : new Dense(ByteBuffer.allocate(columns), 0, 0, Component.BYTE, false, count);
    Json sparse = json.get("sparse");
    if (sparse.exists()) {
      int replaced = sparse.get("count").count();
      Json indices = sparse.get("indices");
      Sparse accessor =
          new Sparse(
              base,
              dense(indices, replaced, 1, Component.of(indices.get("componentType")), false),
              dense(sparse.get("values"), replaced, columns, component, normalized));
      sparseRows += replaced;
      if (sparseRows > FREE_SPARSE_ROWS + buffers.bytesLoaded()) {
        throw indices.fault("are shared with too many other accessors");
      }
      if (!accessor.isOrdered()) {
        throw indices.fault("do not ascend within the accessor's count");
      }
      base = accessor;
    }
    if (!json.get("bufferView").exists() && count > FREE_ZEROS + buffers.bytesLoaded()) {
      throw json.get("count").fault("is " + count + ", which is far more than the file holds");
    }
    return base;
  }

  private Dense dense(Json json, int count, int columns, Component component, boolean normalized)
      throws IOException {
    Json view = json.get("bufferView");
    ByteBuffer bytes = buffers.view(view);
    int rowBytes = columns * component.bytes;
    Json strideJson = view.itemOf(root.get("bufferViews")).get("byteStride");
    int stride = strideJson.count(0) == 0 ? rowBytes : strideJson.count();
    if (stride < rowBytes) {
      throw strideJson.fault("is " + stride + ", less than the " + rowBytes + " bytes of a row");
    }
    int offset = json.get("byteOffset").count(0);
    long end = offset + (long) stride * (count - 1) + rowBytes;
    if (count > 0 && end > bytes.limit()) {
      throw json.fault(
          "has " + count + " rows, which end at byte " + end + " of a view of " + bytes.limit());
    }
    return new Dense(bytes, offset, stride, component, normalized, count);
  }
}
