package dev.boxwood.gltf.internal.file;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place in an asset's JSON, which may hold nothing. Asking it for the wrong type throws a {@link
 * GltfException} that names the place.
 */
public final class Json {
  private final JsonElement value;
  private final @Nullable Json parent;

  /** A member's name, or an item's index. */
  private final Object key;

  Json(JsonElement root) {
    this(root, null, "");
  }

  private Json(@Nullable JsonElement value, @Nullable Json parent, Object key) {
    this.value = value == null ? JsonNull.INSTANCE : value;
    this.parent = parent;
    this.key = key;
  }

  public boolean exists() {
    return !value.isJsonNull();
  }

  public Json get(String name) {
    if (value instanceof JsonObject object) {
      return new Json(object.get(name), this, name);
    }
    require(!exists(), "an object");
    return new Json(null, this, name);
  }

  public Json extension(String name) {
    return get("extensions").get(name);
  }

  /** Returns the length of an array. One that is missing is empty. */
  public int size() {
    require(!exists() || value.isJsonArray(), "an array");
    return value instanceof JsonArray array ? array.size() : 0;
  }

  public Json at(int index) {
    return new Json(index < size() ? value.getAsJsonArray().get(index) : null, this, index);
  }

  public List<Json> items() {
    List<Json> items = new ArrayList<>();
    for (int index = 0; index < size(); index++) {
      items.add(at(index));
    }
    return items;
  }

  /** Returns this number, which must be an index into the array. */
  public int indexIn(Json array) {
    int index = count();
    if (index >= array.size()) {
      throw fault("is " + index + ", but " + array.path() + " has only " + array.size());
    }
    return index;
  }

  /** Returns the item of the array that this number is the index of. */
  public Json itemOf(Json array) {
    return array.at(indexIn(array));
  }

  /** Returns a whole number that is not negative. */
  public int count() {
    double number = number();
    require(number >= 0 && number == (int) number, "a whole number from 0 to 2^31 - 1");
    return (int) number;
  }

  public int count(int otherwise) {
    return exists() ? count() : otherwise;
  }

  public double number() {
    require(value instanceof JsonPrimitive primitive && primitive.isNumber(), "a number");
    double number = value.getAsDouble();
    require(Double.isFinite(number), "finite");
    return number;
  }

  public double number(double otherwise) {
    return exists() ? number() : otherwise;
  }

  /** Returns an array of as many numbers as the default has. */
  public double[] numbers(double... otherwise) {
    if (!exists()) {
      return otherwise;
    }
    require(size() == otherwise.length, otherwise.length + " numbers");
    return items().stream().mapToDouble(Json::number).toArray();
  }

  public boolean isText() {
    return value instanceof JsonPrimitive primitive && primitive.isString();
  }

  public String text() {
    require(isText(), "a string");
    return value.getAsString();
  }

  public String text(String otherwise) {
    return exists() ? text() : otherwise;
  }

  public boolean flag(boolean otherwise) {
    if (!exists()) {
      return otherwise;
    }
    require(value instanceof JsonPrimitive primitive && primitive.isBoolean(), "true or false");
    return value.getAsBoolean();
  }

  /** Returns an exception whose message is this place and then the predicate. */
  public GltfException fault(String predicate) {
    return new GltfException(path() + " " + predicate);
  }

  public String path() {
    if (parent == null) {
      return "the file";
    }
    String step = key instanceof Integer ? "[" + key + "]" : "." + key;
    return parent.parent == null ? key.toString() : parent.path() + step;
  }

  private void require(boolean holds, String type) {
    if (!holds) {
      throw fault(exists() ? "is not " + type : "is missing");
    }
  }
}
