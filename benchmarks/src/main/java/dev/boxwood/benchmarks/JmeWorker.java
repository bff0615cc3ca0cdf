package dev.boxwood.benchmarks;

import com.jme3.collision.CollisionResults;
import com.jme3.math.Ray;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import java.io.IOException;

/** jMonkeyEngine's BIHTree, reached as its users reach it. It finds closest hits only. */
final class JmeWorker extends Worker {
  private Geometry geometry = new Geometry();
  private float[] answers = new float[0];

  public static void main(String[] arguments) throws IOException {
    new JmeWorker().serve(arguments[0]);
  }

  @Override
  void load() throws IOException {
    Mesh mesh = new Mesh();
    mesh.setBuffer(VertexBuffer.Type.Position, 3, folder.floats("positions"));
    mesh.setBuffer(VertexBuffer.Type.Index, 3, folder.ints("indices"));
    mesh.updateBound();
    mesh.createCollisionData();
    geometry = new Geometry("mesh", mesh);
    geometry.updateGeometricState();
  }

  @Override
  double run(String action, String tree, String set) throws IOException {
    float[] rows = folder.floats(set);
    answers = new float[rows.length / 8];
    CollisionResults results = new CollisionResults();
    Vector3f origin = new Vector3f();
    Vector3f direction = new Vector3f();
    Ray ray = new Ray();
    long start = queryClock.getAsLong();
    for (int i = 0; i < answers.length; i++) {
      int at = 8 * i;
      float length = direction.set(rows[at + 3], rows[at + 4], rows[at + 5]).length();
      ray.setOrigin(origin.set(rows[at], rows[at + 1], rows[at + 2]));
      ray.setDirection(direction.divideLocal(length));
      results.clear();
      answers[i] =
          geometry.collideWith(ray, results) == 0
              ? Float.POSITIVE_INFINITY
              : results.getClosestCollision().getDistance() / length;
    }
    return (double) (queryClock.getAsLong() - start) / answers.length;
  }

  @Override
  float[] answers() {
    return answers;
  }
}
