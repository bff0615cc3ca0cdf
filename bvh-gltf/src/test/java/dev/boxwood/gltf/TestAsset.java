package dev.boxwood.gltf;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;

/** Writes glTF files from scraps of JSON, in which names and single words need no quotes. */
final class TestAsset {
  static final int BYTE = 5120;
  static final int UNSIGNED_BYTE = 5121;
  static final int SHORT = 5122;
  static final int UNSIGNED_SHORT = 5123;
  static final int FLOAT = 5126;

  /** Faces +z. */
  static final double[] TRIANGLE = {0, 0, 0, 1, 0, 0, 0, 1, 0};

  private static final Map<String, Integer> COLUMNS =
      Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);

  private final JsonObject root =
      JsonParser.parseString("{asset: {version: '2.0'}}").getAsJsonObject();
  private final ByteArrayOutputStream binary = new ByteArrayOutputStream();

  /** Returns an asset whose accessor 0 and mesh 0 are the triangle. It has no node yet. */
  static TestAsset triangle() {
    TestAsset asset = new TestAsset();
    asset.add(
        "meshes", "{primitives: [{attributes: {POSITION: %d}}]}", asset.floats("VEC3", TRIANGLE));
    return asset;
  }

  /** Adds an item to one of the root's arrays, and returns its index. */
  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not a dependency.
  int add(String list, String json, Object... values) {
    if (!root.has(list)) {
      root.add(list, new JsonArray());
    }
    JsonArray array = root.getAsJsonArray(list);
    array.add(JsonParser.parseString(String.format(Locale.ROOT, json, values)));
    return array.size() - 1;
  }

  TestAsset with(String name, String json) {
    root.add(name, JsonParser.parseString(json));
    return this;
  }

  /** Adds bytes to the buffer, and returns the members that name their range. */
  String range(byte[] bytes) {
    String range = "buffer: 0, byteOffset: " + binary.size() + ", byteLength: " + bytes.length;
    binary.writeBytes(bytes);
    binary.writeBytes(new byte[-bytes.length & 3]);
    return range;
  }

  int view(int component, double... values) {
    return add("bufferViews", "{%s}", range(pack(component, values)));
  }

  int floats(String type, double... values) {
    return accessor(type, FLOAT, false, values);
  }

  int accessor(String type, int component, boolean normalized, double... values) {
    return add(
        "accessors",
        "{bufferView: %d, type: %s, componentType: %d, normalized: %b, count: %d}",
        view(component, values),
        type,
        component,
        normalized,
        values.length / COLUMNS.get(type));
  }

  byte[] binary() {
    return binary.toByteArray();
  }

  String embedded() {
    return json(
        "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(binary()));
  }

  String json(String uri) {
    JsonObject buffer = new JsonObject();
    buffer.addProperty("byteLength", binary.size());
    buffer.addProperty("uri", uri);
    return with("buffers", "[" + buffer + "]").root.toString();
  }

  byte[] glb() {
    String text = with("buffers", "[{byteLength: " + binary.size() + "}]").root.toString();
    byte[] json = (text + " ".repeat(-text.getBytes(UTF_8).length & 3)).getBytes(UTF_8);
    ByteBuffer glb = ByteBuffer.allocate(28 + json.length + binary.size()).order(LITTLE_ENDIAN);
    glb.put("glTF".getBytes(UTF_8)).putInt(2).putInt(glb.capacity());
    glb.putInt(json.length).put("JSON".getBytes(UTF_8)).put(json);
    glb.putInt(binary.size()).put("BIN\0".getBytes(UTF_8)).put(binary());
    return glb.array();
  }

  static byte[] pack(int component, double... values) {
    int width = component == FLOAT ? 4 : component >= SHORT ? 2 : 1;
    ByteBuffer bytes = ByteBuffer.allocate(width * values.length).order(LITTLE_ENDIAN);
    for (double value : values) {
      switch (width) {
        case 1 -> bytes.put((byte) (int) value);
        case 2 -> bytes.putShort((short) (int) value);
        default -> bytes.putFloat((float) value);
      }
    }
    return bytes.array();
  }
}
