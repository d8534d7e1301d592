"""The GraphQL that reads history. Each query has a plainer twin for an older Enterprise Server."""

from string import Template

_FRAGMENTS = Template("""
fragment Post on Comment { body authorAssociation createdAt updatedAt author { __typename login } }
fragment Original on Issue { number repository { databaseId } }
fragment Fix on PullRequest { number mergedAt mergeCommit { oid } repository { databaseId } }
fragment Thread on Issue {
  ...Post
  number title state closedAt locked
  $recent_fields
  labels(first: 50) { nodes { name } }
  comments(last: 10) {
    nodes { ...Post fullDatabaseId reactions(content: THUMBS_UP) { totalCount } }
  }
  timelineItems(
    last: 5
    itemTypes: [CLOSED_EVENT, MARKED_AS_DUPLICATE_EVENT, UNMARKED_AS_DUPLICATE_EVENT]
  ) {
    nodes {
      __typename
      ... on ClosedEvent { closer { ...Fix ... on Commit { oid repository { databaseId } } } }
      ... on MarkedAsDuplicateEvent { canonical { ...Original } duplicate { ...Original } }
    }
  }
}
""")

_RECENT_FIELDS = """
  stateReason(enableDuplicate: true)
  duplicateOf { ...Original }
  closedByPullRequestsReferences(first: 5, includeClosedPrs: true) { nodes { ...Fix } }
"""

_PAGE = """
query Page($owner: String!, $name: String!, $size: Int!, $after: String) {
  repository(owner: $owner, name: $name) {
    databaseId
    issues(first: $size, after: $after, orderBy: {field: CREATED_AT, direction: DESC}) {
      totalCount
      pageInfo { hasNextPage endCursor }
      nodes { ...Thread }
    }
  }
}
"""

_ONE = """
query One($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) { databaseId issue(number: $number) { ...Thread } }
}
"""


def _twins(operation: str) -> tuple[str, str]:
    return (
        operation + _FRAGMENTS.substitute(recent_fields=_RECENT_FIELDS),
        operation + _FRAGMENTS.substitute(recent_fields="stateReason"),
    )


PAGE = _twins(_PAGE)
ONE = _twins(_ONE)
DELETED_COMMENTS = """
query DeletedComments($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) {
    databaseId
    issue(number: $number) {
      timelineItems(last: 100, itemTypes: [COMMENT_DELETED_EVENT]) {
        nodes { ... on CommentDeletedEvent { deletedCommentAuthor { __typename login } } }
      }
    }
  }
}
"""
NUMBERS = """
query Numbers($owner: String!, $name: String!, $after: String) {
  repository(owner: $owner, name: $name) {
    databaseId
    hasIssuesEnabled
    issues(first: 100, after: $after, orderBy: {field: CREATED_AT, direction: DESC}) {
      totalCount
      pageInfo { hasNextPage endCursor }
      nodes { number }
    }
  }
}
"""
VIEWER = "query Viewer { viewer { login } }"
