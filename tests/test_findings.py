from tracetriage.analysis import analyse
from tracetriage.findings import finding_of
from tracetriage.model.analysis import Report
from tracetriage.model.issue import Issue
from tracetriage.reply import labels_for


def test_the_dashboard_counts_a_label_that_was_given_with_no_cause():
    report = Report("src/pool.cc:41:7: error: redefinition of 'struct Arena'")
    analysis = analyse(report)
    columns = finding_of(Issue(1, "", report.body), report, analysis).columns
    assert labels_for(analysis) == ("build",)
    assert (columns["signature"], columns["cause_label"]) == (None, "build")
