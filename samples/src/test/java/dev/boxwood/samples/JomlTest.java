package dev.boxwood.samples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import java.io.IOException;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** The API guide's lines for JOML. */
class JomlTest {
  @Test
  void jomlsMatricesAndQuaternionsPlaceAsTheyDoInJoml() throws IOException {
    try (Bvh cube = Arena.cube()) {
      Scene scene = new Scene();
      int door = scene.add(cube, Transform.IDENTITY);
      int player = scene.add(cube, Transform.IDENTITY);
      Vector3f position = new Vector3f(9, 1, 2);
      Quaternionf turn = new Quaternionf().rotationXYZ(0.3f, 0.5f, 0.7f);
      Matrix4f model = new Matrix4f().translate(1, 2, 3).rotate(turn).scale(1, 2, 4);
      Vector3f eye = model.transformPosition(new Vector3f(0.1f, 0.2f, 3));
      Vector3f aim = model.transformDirection(new Vector3f(0, 0, -1));
      Query query = scene.newQuery();
      Ray ray = new Ray();
      Hit hit = new Hit();
      Vector3f point = new Vector3f();

      float[] matrix = new float[16]; // kept, so that a move allocates nothing
      scene.moveColumnMajor(door, model.get(matrix));
      scene.move(player, position.x, position.y, position.z, turn.x, turn.y, turn.z, turn.w);
      scene.commit();
      if (query.closestHit(ray.set(eye.x, eye.y, eye.z, aim.x, aim.y, aim.z), hit)) {
        point.set(hit.x(), hit.y(), hit.z());
      }

      assertEquals(
          0, point.distance(model.transformPosition(new Vector3f(0.1f, 0.2f, 0.5f))), 1e-5);
      Vector3f corner = turn.transform(new Vector3f(0.5f, -0.5f, 0.5f)).add(position);
      assertTrue(query.closestPoint(corner.x, corner.y, corner.z, 1e-5, hit));
    }
  }
}
