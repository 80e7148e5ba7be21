// Usage: boost TASK SIZE SEED. Prints CPU ns a cell and the share of dead ends.
// Making a maze includes building the grid graph; solving times the search alone.
#include <algorithm>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/kruskal_min_spanning_tree.hpp>
#include <boost/graph/random_spanning_tree.hpp>
#include <boost/random/mersenne_twister.hpp>
#include <cstdio>
#include <ctime>
#include <string>
#include <vector>

using namespace boost;
using Graph = adjacency_list<vecS, vecS, undirectedS, no_property, property<edge_weight_t, unsigned>>;
using Passages = std::vector<std::pair<size_t, size_t>>;

static Graph grid(size_t n, mt19937 &random) {
  Graph graph(n * n);
  for (size_t cell = 0; cell < n * n; cell++) {
    if (cell % n + 1 < n) add_edge(cell, cell + 1, random(), graph);
    if (cell + n < n * n) add_edge(cell, cell + n, random(), graph);
  }
  return graph;
}

static Passages kruskal(const Graph &graph) {
  std::vector<Graph::edge_descriptor> tree;
  kruskal_minimum_spanning_tree(graph, std::back_inserter(tree));
  Passages passages;
  for (auto edge : tree) passages.emplace_back(source(edge, graph), target(edge, graph));
  return passages;
}

static Passages wilson(const Graph &graph, size_t n, size_t root, mt19937 &random) {
  std::vector<size_t> parent(n * n);
  random_spanning_tree(graph, random, root_vertex(root).predecessor_map(parent.data()));
  Passages passages;
  for (size_t cell = 0; cell < n * n; cell++)
    if (cell != root) passages.emplace_back(cell, parent[cell]);
  return passages;
}

int main(int, char **args) {
  std::string task = args[1];
  size_t n = std::stoul(args[2]);
  mt19937 random(std::stoul(args[3]));

  std::clock_t began = std::clock();
  Graph graph = grid(n, random);
  // Boost's default root is vertex 0. From the middle, its walks are shorter.
  Passages passages = task == "wilson"          ? wilson(graph, n, 0, random)
                      : task == "wilson-middle" ? wilson(graph, n, n / 2 * n + n / 2, random)
                                                : kruskal(graph);
  std::clock_t spent = std::clock() - began;
  if (task == "solve") {
    std::sort(passages.begin(), passages.end());
    adjacency_list<vecS, vecS, undirectedS> maze(passages.begin(), passages.end(), n * n);
    began = std::clock();
    std::vector<int> distance(n * n);
    breadth_first_search(maze, 0, visitor(make_bfs_visitor(record_distances(distance.data(), on_tree_edge()))));
    spent = std::clock() - began;
    if (distance.back() == 0) return 1;
  }

  std::vector<int> degree(n * n);
  for (auto [a, b] : passages) degree[a]++, degree[b]++;
  std::printf("%f %f\n", 1e9 * spent / CLOCKS_PER_SEC / (n * n), 1.0 * std::count(degree.begin(), degree.end(), 1) / (n * n));
}
